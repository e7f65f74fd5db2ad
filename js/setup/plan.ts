// What the set-up screen has been told so far.
import type { Question } from "../protocol";
import type { Room } from "../room";
import type { Settings } from "../view";

export const MODES = ["teams", "players", "robot", "workshop"] as const;
export const PRINTED_BADGES = ["longest", "coherent", "ending"] as const;
export const COLOURS = ["red", "blue", "green", "yellow", "purple", "orange", "pink"] as const;
export const FEWEST_SEATS = 2;

export type Mode = (typeof MODES)[number];

export interface PlannedSeat {
  id: number;
  /** Empty for the default, which follows the language. */
  name: string;
  members: string;
  robot: boolean;
}

export interface Plan {
  mode: Mode;
  title: string;
  seats: PlannedSeat[];
  settings: Settings;
  rules: Question<"start_game">["rules"];
  badges: Question<"start_game">["badges"];
}

export function newSeat(seats: PlannedSeat[], robot = false): PlannedSeat {
  return { id: Math.max(0, ...seats.map(({ id }) => id)) + 1, name: "", members: "", robot };
}

export function firstPlan(hands: Settings["hands"] | null): Plan {
  const first = newSeat([]);
  return {
    mode: "teams",
    title: "",
    seats: [first, newSeat([first])],
    settings: { hands: hands ?? "open", timer: 0, voices: false },
    rules: { one_line_per_turn: false, end_from_round: 2 },
    badges: PRINTED_BADGES.map((key) => ({ key, reward: "" })),
  };
}

/** Teams share a projector, so their hands are open; players pass a screen round. Names already typed are kept. */
export function withMode(plan: Plan, mode: Mode): Plan {
  return { ...plan, mode, settings: { ...plan.settings, hands: mode === "teams" ? "open" : "hidden" } };
}

export function seatsOf(plan: Plan): PlannedSeat[] {
  if (plan.mode !== "robot") return plan.seats;
  const person = plan.seats.find(({ robot }) => !robot) ?? newSeat(plan.seats);
  return [person, { ...newSeat([...plan.seats, person]), robot: true }];
}

export function defaultName({ t }: Room, plan: Plan, index: number): string {
  const seats = seatsOf(plan);
  if (seats[index]?.robot) {
    const several = seats.filter(({ robot }) => robot).length > 1;
    return several ? `${t("setup.robot")} ${index + 1}` : t("setup.robot");
  }
  return plan.mode === "teams" ? t(`team.${COLOURS[index] ?? "red"}`) : t("setup.player", { number: index + 1 });
}

export function gameOf(room: Room, plan: Plan): Question<"start_game"> {
  const seats = seatsOf(plan).map(({ name, members, robot }, index) => ({
    name: name.trim() ? name : defaultName(room, plan, index),
    members: plan.mode === "teams" ? members.split(/[,;،，]/).flatMap((member) => member.trim() || []) : [],
    robot,
  }));
  const badges = plan.badges.filter(({ key, name }) => key ?? name?.trim());
  return { title: plan.title, seats, rules: plan.rules, settings: plan.settings, badges };
}
