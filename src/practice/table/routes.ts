import { ClientError } from "../stand-in/errors.js";
import type { StandIn } from "../stand-in/index.js";
import { actionRequestSchema } from "./action-schema.js";
import { carryOut } from "./actions.js";
import { asset } from "./assets.js";
import { FIRST_PLAYER, PEOPLE } from "./people-and-channels.js";
import type { Welcome } from "./starters.js";
import { Views } from "./views.js";

/** The page's routes. */
export function pageRoutes(discord: StandIn, welcome: Welcome): (request: Request) => Promise<Response> {
  const views = new Views(discord, welcome);

  /** Falls back to the first person and channel, as after a switch to someone who is not in the open thread. */
  function view(query: URLSearchParams): Response {
    const person = PEOPLE.find(({ id }) => id === query.get("person")) ?? FIRST_PLAYER;
    const channels = discord.channels(person);
    const channel = channels.find(({ id }) => id === query.get("channel")) ?? channels[0];
    return channel ? Response.json(views.table(person, channel)) : new Response("No channel.", { status: 404 });
  }

  async function act(request: Request): Promise<Response> {
    const { data } = actionRequestSchema.safeParse(await request.json().catch(() => undefined));
    const person = PEOPLE.find(({ id }) => id === data?.personId);
    const channel = person && discord.channels(person).find(({ id }) => id === data?.channelId);
    if (!data || !person || !channel) {
      return Response.json({ error: "The table could not read that, or it was too large." }, { status: 400 });
    }
    try {
      return Response.json(await carryOut(discord, views, person, channel, data.act));
    } catch (error) {
      if (error instanceof ClientError) return Response.json({ error: error.message });
      throw error;
    }
  }

  /** Streams server-sent events that only tell the page to fetch its view again. */
  function changes(): Response {
    let stop = () => {};
    const stream = new ReadableStream<string>({
      start(controller) {
        controller.enqueue("retry: 500\ndata: connected\n\n");
        stop = discord.onChange(() => controller.enqueue("data: changed\n\n"));
      },
      cancel: () => stop(),
    });
    const headers = { "content-type": "text/event-stream", "cache-control": "no-store" };
    return new Response(stream.pipeThrough(new TextEncoderStream()), { headers });
  }

  return async (request) => {
    const { pathname, searchParams } = new URL(request.url);
    switch (`${request.method} ${pathname}`) {
      case "GET /table/view":
        return view(searchParams);
      case "GET /table/changes":
        return changes();
      case "POST /table/act":
        return act(request);
      default:
        return asset(pathname);
    }
  };
}
