// What only a Binder needs: a question before it idles out, and a way out once it has gone.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useRoom } from "../room";
import { browserLanguage } from "../words";
import { AboveAll } from "./AboveAll";
import { RescueButton } from "./Alerts";
import { Button } from "./Button";
import { Modal } from "./Dialog";

/** Binder stops a kernel after ten idle minutes, even with the tab open. */
const ASK_AFTER_MS = 7 * 60_000;

/** Only a person's answer keeps a Binder alive: it is a shared, free service, so the page never does so by itself. */
export function StillThere() {
  const room = useRoom();
  const idle = useSignal(false);
  useEffect(() => {
    const timer = setInterval(() => {
      idle.value = Date.now() - room.link.heardAt > ASK_AFTER_MS;
    }, 1000);
    return () => clearInterval(timer);
  }, [room, idle]);
  if (!idle.value || room.link.health.value !== "live") return null;
  const answer = () => {
    room.link.heardAt = Date.now();
    idle.value = false;
    void room.tell("hello", { language: browserLanguage() });
  };
  return (
    <AboveAll>
      <Modal name="still-there" label={room.t("idle.title")} onClose={answer}>
        <div class="cs-dialog-body cs-centred">
          <h2>{room.t("idle.title")}</h2>
          <p>{room.t("idle.text")}</p>
          <Button home action="still-here" tone="primary" onClick={answer}>
            {room.t("idle.yes")}
          </Button>
        </div>
      </Modal>
    </AboveAll>
  );
}

/** A short break in a school's connection is not the end of a Binder. */
const GONE_AFTER_MS = 3000;

/** A dialog, since JupyterLab covers the page with one of its own. */
export function BinderGone() {
  const room = useRoom();
  const shown = useSignal(false);
  const health = room.link.health.value;
  const lost = (health === "gone" || health === "offline") && room.backup.copy.value !== null;
  const hide = () => {
    shown.value = false;
  };
  useEffect(() => {
    const show = () => {
      shown.value = true;
    };
    const timer = lost ? setTimeout(show, GONE_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [lost, shown]);
  if (!lost || !shown.value) return null;
  return (
    <AboveAll>
      <Modal name="binder-gone" label={room.t("export.save")} onClose={hide}>
        <div class="cs-dialog-body cs-centred">
          <p>{room.t("health.binder")}</p>
          <RescueButton />
          <Button action="close" tone="quiet" onClick={hide}>
            {room.t("common.close")}
          </Button>
        </div>
      </Modal>
    </AboveAll>
  );
}
