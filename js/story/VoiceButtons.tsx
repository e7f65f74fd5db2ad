import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useRoom } from "../room";
import { Button } from "../ui/Button";
import { microphoneTrouble, type Recording, type Take } from "./recorder";
import { useSpeaker } from "./speaker";

interface VoiceButtonsProps {
  /** The name of a saved voice, or one not sent yet. */
  voice: string | Blob | null;
  /** Called with nothing to delete it. */
  onChange(recording?: Recording): unknown;
  /** With voices turned off, one that exists can still be heard or deleted. */
  closed?: boolean;
}

export function VoiceButtons({ voice, onChange, closed }: VoiceButtonsProps) {
  const room = useRoom();
  const { t } = room;
  const speaker = useSpeaker();
  const take = useSignal<Take | null>(null);
  useEffect(() => () => take.peek()?.stop(), [take]);
  const record = async () => {
    speaker.stop();
    try {
      take.value = await room.studio.start();
    } catch (error) {
      room.notice.value = { tone: "error", text: t(microphoneTrouble(error)) };
      return;
    }
    const recording = await take.value.done;
    take.value = null;
    if (recording.audio.size) onChange(recording);
  };
  const listen = () => {
    speaker.stop();
    if (voice) speaker.play(voice);
  };
  const running = take.value;
  return (
    <div class="cs-row cs-voice">
      {!closed && (
        <Button
          icon={running ? "stop" : "mic"}
          action="record"
          tone={running ? "danger" : undefined}
          pressed={running !== null}
          onClick={running ? running.stop : record}
        >
          {t(running ? "voice.stop" : voice ? "voice.again" : "voice.record")}
        </Button>
      )}
      {voice && !running && <Button icon="sound" action="hear-voice" label={t("card.listen")} onClick={listen} />}
      {voice && !running && (
        <Button icon="bin" action="delete-voice" label={t("voice.delete")} onClick={() => onChange()} />
      )}
    </div>
  );
}
