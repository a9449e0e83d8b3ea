// A model's photo, from its upload to its being hidden.
import { samplePhoto } from "../sample-photos.mjs";
import { control, isLargest } from "./case.mjs";

function photoFor(scene) {
  const size = isLargest(scene) ? { width: 9248, height: 6936 } : { width: 3024, height: 4032 };
  return { name: "kit.jpg", bytes: samplePhoto("bench", size) };
}

export const PHOTOS = {
  name: "photos",
  by: "builder",
  open(scene) {
    scene.builder = scene.discord.addPerson("Builder");
  },
  cases: [
    control("crop", {
      before: (scene) => scene.run(scene.builder, "hangar add", { name: "Kit", stats: "Zaku", photo: photoFor(scene) }),
      says: /with crop 2/,
    }),
  ],
};
