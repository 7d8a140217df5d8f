// Try it: bots play the deck against another, and the result comes with its margin of error.

import { follow, get, post } from "../api.js";
import { button, cardIcon, fill, h, heading, link, panel } from "../dom.js";
import { draftOf } from "../drafts.js";
import { _, ngettext, number, percent } from "../i18n.js";
import { chips, progressBar } from "../parts/controls.js";
import { problemList } from "../parts/problems.js";
import { changes, state } from "../state.js";

const GAMES = [200, 500, 2000];

export function trialScreen(signal) {
  const { file, game } = state.deck;
  if (!game.plays) {
    return [
      heading(_("Try it"), _("Bots do not know how to play {game}.", { game: game.name })),
      panel(null, link(_("See the deck"), "#deck")),
    ];
  }
  const trial = new Trial(file);
  const form = h("div");
  get("opponents", { file }).then(({ opponents }) => fill(form, trial.form(opponents)));
  changes.addEventListener("deck", () => trial.draft.id || trial.show(), { signal });
  trial.show();
  return [
    heading(_("Try it"), _("Two bots play your deck against another, many times over.")),
    h(".trial-screen", panel(null, form), trial.outcome),
  ];
}

class Trial {
  outcome = h("section.outcome", { "aria-live": "polite" });

  constructor(file) {
    this.file = file;
    /** `id` names the job while it runs, so that a reload finds it again. */
    this.draft = draftOf(`trial:${file}`, { games: GAMES[1], opponent: null, id: null });
  }

  form(opponents) {
    const { draft } = this;
    if (!opponents.some(({ value }) => value === draft.opponent))
      draft.change({ opponent: opponents[0].value });
    const counts = GAMES.map((value) => ({ value, label: number(value) }));
    const play = { type: "button", onclick: () => this.#play() };
    return h(
      ".fields",
      chips(_("Opponent"), opponents, draft.opponent, (opponent) => draft.change({ opponent }), {
        look: "tiles",
      }),
      chips(_("Number of games"), counts, draft.games, (games) => draft.change({ games }), {
        look: "switch",
      }),
      h(".take", h("button.button.primary", play, cardIcon("whistle"), _("Play the games"))),
    );
  }

  show() {
    const { id, played, stamp } = this.draft;
    const invitation = h(
      ".waiting",
      cardIcon("ball"),
      h("p", _("Choose an opponent, and blow the whistle.")),
    );
    // A result is about the deck as it was then.
    const isFresh = played && stamp === state.deck.stamp;
    if (id) this.#watch(id);
    else fill(this.outcome, isFresh ? result(played) : invitation);
  }

  async #play() {
    const { opponent, games } = this.draft;
    this.draft.change({ id: null });
    const { id } = await post("trial", { file: this.file, opponent, games });
    this.draft.change({ id, played: null, stamp: state.deck.stamp });
    this.show();
    this.outcome.scrollIntoView({ block: "nearest" });
  }

  async #watch(id) {
    const bar = progressBar(_("The bots are playing…"));
    const stop = button(_("Stop"), () => this.#stop(), { look: "small" });
    fill(this.outcome, h(".waiting.playing", cardIcon("ball"), bar, stop));
    const ending = await follow("trial", id, bar.show).catch((fault) => fault);
    if (this.draft.id !== id) return;
    const isRefused = ending instanceof Error;
    this.draft.change({ id: null, played: isRefused ? null : ending });
    fill(this.outcome, isRefused ? refusal(ending) : result(ending));
  }

  async #stop() {
    this.draft.change({ id: null });
    this.show();
    await post("cancel", { kind: "trial" });
  }
}

function refusal({ problems }) {
  const way = h(".actions", link(_("See the deck"), "#deck"));
  return panel(_("The game cannot start"), problemList(problems), way);
}

function conclusion(stronger) {
  const clear = { a: _("Your deck is the stronger."), b: _("The opponent is the stronger.") };
  return clear[stronger] ?? _("Too close to call: luck alone could explain the gap.");
}

function result({
  names: [mine, theirs],
  games,
  wins,
  draws,
  win_rate: rate,
  interval: [low, high],
  stronger,
  problems,
}) {
  const range = { low: percent(low, 1), high: percent(high, 1) };
  return [
    h(
      ".result",
      h("p.versus", _("{mine} against {theirs}", { mine, theirs })),
      h(
        "p.rate",
        h("b", percent(rate)),
        h("span", ngettext("of wins, in {count} game", "of wins, in {count} games", games)),
      ),
      h(
        ".scale",
        { "aria-hidden": true, vars: { low, high, rate } },
        h(".track", h("span.band"), h("span.mark")),
        h(
          ".graduations",
          [0, 0.25, 0.5, 0.75, 1].map((share) => h("span", percent(share))),
        ),
      ),
      h("p.interval", _("The true rate is between {low} and {high}, with 95% confidence.", range)),
      h("p.conclusion", conclusion(stronger)),
      h(
        "dl",
        [[_("Won"), wins[0]], [_("Lost"), wins[1]], draws > 0 && [_("Drawn"), draws]]
          .filter(Boolean)
          .map(([label, count]) => h("div", h("dt", label), h("dd", number(count)))),
      ),
    ),
    problemList(problems),
  ];
}
