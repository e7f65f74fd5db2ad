import { useRoom } from "../room";
import { Button } from "../ui/Button";
import { CardFace } from "../ui/CardFace";
import { confirmFirst } from "../ui/Dialog";
import type { Pack } from "../view";
import { DeckEditor, DeckFacts } from "./DeckEditor";
import { FileButton } from "./DropZone";
import type { Saved } from "./SavedGames";

const PREVIEWS = 6;

export function DeckChoice({ pack, saved }: { pack: Pack; saved: Saved }) {
  const room = useRoom();
  const { t } = room;
  const shots = pack.kinds.flatMap((kind, index) => (kind === "shot" ? [index + 1] : []));
  const previews = new Set(
    Array.from({ length: PREVIEWS }, (_, index) => shots[Math.floor((index * shots.length) / PREVIEWS)]),
  );
  const forget = (name: string, title: string) =>
    confirmFirst(room, t("saves.forget_question", { name: title }), t("saves.forget"), () =>
      room.tell("forget_deck", { name }).then(saved.refresh),
    );
  return (
    <>
      <h3>{t("shelf.title")}</h3>
      <div class="cs-deck" data-deck={pack.kept ?? ""}>
        <div class="cs-previews">{[...previews].map((card) => card && <CardFace key={card} card={card} bare />)}</div>
        <div class="cs-row cs-spread">
          <b dir="auto">{pack.name}</b>
          <Button icon="edit" action="edit-deck" onClick={() => room.open(<DeckEditor />)}>
            {t("shelf.edit")}
          </Button>
        </div>
        <DeckFacts pack={pack} />
      </div>
      <div class="cs-drop-hint">
        <p>{t("shelf.drop")}</p>
        <div class="cs-row cs-wrap">
          <FileButton name="deck-files">{t("shelf.files")}</FileButton>
          <FileButton name="deck-folder" folder>
            {t("shelf.folder")}
          </FileButton>
        </div>
      </div>
      {!pack.builtin && (
        <div class="cs-saved">
          <div>{t("deck.builtin")}</div>
          <Button action="builtin-deck" onClick={() => room.tell("take_deck", { name: null })}>
            {t("shelf.take")}
          </Button>
        </div>
      )}
      {saved.decks.map(({ name, summary }) => {
        const title = summary.title || t("deck.untitled");
        return (
          <div key={name} class="cs-saved" data-kept-deck={name}>
            <div>
              <bdi>{title}</bdi> <small>{t("shelf.count.cards", { n: summary.count })}</small>
            </div>
            <Button
              icon="bin"
              action="forget-deck"
              tone="quiet"
              label={t("saves.forget_one", { name: title })}
              onClick={() => forget(name, title)}
            />
            <Button action="take-deck" disabled={name === pack.kept} onClick={() => room.tell("take_deck", { name })}>
              {t("shelf.take")}
            </Button>
          </div>
        );
      })}
    </>
  );
}
