// The sorter's entry point.
import { render } from "preact";
import { createRoot } from "../ui/root";
import { Sorter } from "./Sorter";
import type { Exercise, Progress } from "./types";
import "./sorter.css";

interface Model {
  get(name: "_exercise"): Exercise;
  get(name: "_pictures"): DataView<ArrayBuffer>[];
  get(name: "_progress"): Progress;
  set(name: "_progress", value: Progress): void;
  save_changes(): void;
  on(event: string, listener: () => void): void;
  off(event: string, listener: () => void): void;
}

export default {
  render({ model, el }: { model: Model; el: HTMLElement }) {
    const { root, dispose } = createRoot(el);
    const exercise = model.get("_exercise");
    const pictures = model.get("_pictures").map((bytes) => URL.createObjectURL(new Blob([bytes])));
    const change = (progress: Progress) => {
      model.set("_progress", progress);
      try {
        model.save_changes();
      } catch {
        // The kernel has gone, and the page needs nothing more from it.
      }
    };
    const paint = () =>
      render(
        <Sorter exercise={exercise} pictures={pictures} progress={model.get("_progress")} onChange={change} />,
        root,
      );
    root.lang = exercise.language;
    model.on("change:_progress", paint);
    paint();
    return () => {
      model.off("change:_progress", paint);
      render(null, root);
      pictures.forEach(URL.revokeObjectURL);
      dispose();
    };
  },
};
