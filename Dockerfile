FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
# The build copies into dist/ the little that the bot needs of Prisma's client, so the rest is pruned with the tools.
RUN npm ci --include=dev && npm prune --omit=dev

FROM node:22-bookworm-slim
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY --from=build /app/docs /app/docs
COPY --from=build /app/prisma/migrations /app/prisma/migrations
COPY --from=build /app/src/practice/page/assets /app/src/practice/page/assets
RUN chmod +x /app/dist/cli.js && ln -s /app/dist/cli.js /usr/local/bin/sortie \
  && install -d -o node -g node -m 700 /sortie /sortie/data

# Without these, glibc keeps about 80 MB that the bot has freed.
ENV MALLOC_ARENA_MAX=2 MALLOC_MMAP_THRESHOLD_=131072

# The database and its backups go under data/ in the working folder.
USER node
WORKDIR /sortie
VOLUME /sortie/data
ENTRYPOINT ["sortie"]
CMD ["run"]
