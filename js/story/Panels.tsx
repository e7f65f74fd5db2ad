// A sequence's cards in order, each with its narration to correct, and on request what the cut before it does.
import type { ComponentChildren } from "preact";
import type { Panel, Story } from "../protocol";
import { useRoom } from "../room";
import { Button } from "../ui/Button";
import { CardDialog } from "../ui/CardDialog";
import { CardFace, describe } from "../ui/CardFace";
import { SavedText } from "../ui/Text";
import { Readings } from "./Readings";
import { sendRecording } from "./recorder";
import { VoiceButtons } from "./VoiceButtons";

interface PanelCardProps {
  story: Story;
  panel: Panel;
  onPointerDown?(event: PointerEvent): void;
  /** Controls to put under the picture. */
  children?: ComponentChildren;
}

export function PanelCard({ story, panel, onPointerDown, children }: PanelCardProps) {
  const room = useRoom();
  const { t } = room;
  const view = room.view.value;
  const voices = view.screen !== "setup" && view.settings.voices;
  const place = { sequence: story.key, panel: panel.key };
  const number = story.panels.indexOf(panel) + 1;
  const by = [panel.laidBy && t("story.laid", { name: panel.laidBy }), panel.robot && t("story.robot")].filter(Boolean);
  return (
    <>
      {room.showsNotes.value && panel.notes.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <li class="cs-notes" tabIndex={0}>
          {panel.notes.map(({ code, name, text }) => (
            <p key={code} data-note={code}>
              <b>{name}</b> {text}
            </p>
          ))}
        </li>
      )}
      <li class="cs-panel" data-panel={room.faces.get(panel.card)?.id}>
        <button
          type="button"
          class="cs-card"
          aria-label={describe(room, panel.card)}
          onPointerDown={onPointerDown}
          onClick={() => room.open(<CardDialog card={panel.card} />)}
        >
          <CardFace card={panel.card} />
        </button>
        {children}
        <SavedText
          id={`${story.key} ${panel.key}`}
          name="narration"
          label={t("story.narration", { number })}
          placeholder={t(
            story.status === "free" ? "telling.free" : number > 1 ? "telling.question" : "telling.opening",
          )}
          limit="narration"
          value={panel.text}
          onSave={(text) => room.tell("narrate", { ...place, text })}
        />
        {by.length > 0 && <small class="cs-muted">{by.join(" · ")}</small>}
        {(voices || panel.voice) && (
          <VoiceButtons
            voice={panel.voice}
            closed={!voices}
            onChange={(recording) => room.attempt(sendRecording(room, place, recording))}
          />
        )}
        {panel.readings.length > 0 && panel === story.panels.findLast(({ card }) => card === panel.card) && (
          <Button
            icon="compare"
            action="readings"
            tone="quiet"
            onClick={() => room.open(<Readings card={panel.card} />)}
          >
            {t("readings.open", { n: panel.readings.length })}
          </Button>
        )}
      </li>
    </>
  );
}

export function NotesButton() {
  const room = useRoom();
  const toggle = () => {
    room.showsNotes.value = !room.showsNotes.value;
  };
  return (
    <Button icon="cut" action="notes" pressed={room.showsNotes.value} onClick={toggle}>
      {room.t("story.notes")}
    </Button>
  );
}

export function StoryTitle({ story }: { story: Story }) {
  const room = useRoom();
  return (
    <SavedText
      id={`title ${story.key}`}
      name="story-title"
      label={room.t("story.title")}
      placeholder={story.title ? undefined : `${story.heading} · ${room.t("story.give_title")}`}
      limit="title"
      value={story.title}
      onSave={(title) => room.tell("entitle", { sequence: story.key, title })}
    />
  );
}
