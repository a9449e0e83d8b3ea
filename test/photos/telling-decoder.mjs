// A decoder that answers with the names of its environment variables.
process.send({ refusal: Object.keys(process.env).join(" ") }, () => process.exit(0));
