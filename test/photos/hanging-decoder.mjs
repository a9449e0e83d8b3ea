// A decoder that never answers.
setInterval(() => undefined, 1000);
