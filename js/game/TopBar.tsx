import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useRoom } from "../room";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { RulesButton } from "../ui/Rules";
import { SeatName } from "../ui/SeatName";
import { BarTools } from "./BarTools";
import { usePlay } from "./play";

export function TopBar() {
  const { room, view } = usePlay();
  const { t } = room;
  const [shots, sounds] = view.piles;
  return (
    <div class="cs-bar">
      <ol class="cs-seats" aria-label={t("bar.seats")}>
        {view.seats.map((seat, index) => (
          <li
            key={index}
            data-colour={index}
            aria-current={index === view.turn}
            title={t("bar.holds", { name: seat.name, n: seat.cards })}
          >
            <SeatName seats={view.seats} seat={index} />
          </li>
        ))}
      </ol>
      {view.turn !== null && (
        <>
          <span class="cs-round" data-last-round={view.lastRound || undefined}>
            {view.lastRound ? t("bar.last_round") : t("bar.round", { round: view.round })}
          </span>
          <span
            class="cs-piles"
            role="img"
            aria-label={t("bar.piles", { shots, sounds })}
            title={t("bar.piles", { shots, sounds })}
          >
            <Icon name="shot" />
            {shots}
            <Icon name="sound" />
            {sounds}
          </span>
          {view.settings.timer > 0 && (
            <Timer key={`${view.turns} ${view.settings.timer}`} seconds={view.settings.timer} />
          )}
        </>
      )}
      <div class="cs-row">
        <Button
          icon="undo"
          action="undo"
          label={t("bar.undo")}
          disabled={!view.canUndo}
          onClick={() => room.tell("undo", {})}
        />
        {view.canRedo && (
          <Button icon="redo" action="redo" label={t("bar.redo")} onClick={() => room.tell("redo", {})} />
        )}
        <RulesButton />
        <BarTools />
      </div>
    </div>
  );
}

/** It only ever shows the time: what happens when it runs out is up to the facilitator. */
function Timer({ seconds }: { seconds: number }) {
  const { t } = useRoom();
  const left = useSignal(seconds);
  const paused = useSignal(false);
  useLayoutEffect(() => {
    if (paused.value) return;
    const end = Date.now() + left.peek() * 1000;
    const timer = setInterval(() => {
      left.value = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    }, 250);
    return () => clearInterval(timer);
  }, [paused.value, left]);
  const clock = `${Math.floor(left.value / 60)}:${String(left.value % 60).padStart(2, "0")}`;
  const toggle = () => {
    paused.value = !paused.value;
  };
  return (
    <span class="cs-timer" data-timer={left.value}>
      <Button
        icon={paused.value ? "play" : "pause"}
        action="timer"
        tone={left.value ? undefined : "danger"}
        label={`${clock}, ${t(paused.value ? "timer.resume" : "timer.pause")}`}
        onClick={toggle}
      >
        {clock}
      </Button>
      <span class="cs-unseen" role="status">
        {left.value === 0 && t("timer.up")}
      </span>
    </span>
  );
}
