/** Something a player asked for that cannot be done. The message is for them: the cause, and the way forward. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}
