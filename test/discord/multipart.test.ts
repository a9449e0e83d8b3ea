import { expect, it } from "vitest";
import { encodeForm } from "../../src/connection/multipart.js";

it("encodes a form that Node's own parser reads back whole", async () => {
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const form = new FormData();
  form.append("files[0]", new Blob([everyByte], { type: "image/png" }), "board.png");
  form.append("files[1]", new Blob(["--\r\n"]), '鋼 "one"\r\n.txt');
  form.append("payload_json", '{"content":"機動戦士"}');

  const { bytes, contentType } = await encodeForm(form);
  const read = await new Response(bytes, { headers: { "Content-Type": contentType } }).formData();

  const [picture, text] = [read.get("files[0]"), read.get("files[1]")];
  expect([picture.name, picture.type, new Uint8Array(await picture.arrayBuffer())]).toEqual([
    "board.png",
    "image/png",
    everyByte,
  ]);
  expect([text.name, await text.text()]).toEqual(['鋼 "one"\r\n.txt', "--\r\n"]);
  expect(read.get("payload_json")).toBe('{"content":"機動戦士"}');
});
