// Try it: bots play the deck against another, and the result comes with its margin of error.

import { follow, get, post } from "../api.js";
import { button, cardIcon, fill, h, heading, link, panel } from "../dom.js";
import { keep, recall } from "../drafts.js";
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
  const trial = recall(`trial:${file}`, { games: GAMES[1] });
  const remember = (values) => keep(`trial:${file}`, Object.assign(trial, values));
  const form = h(".fields");
  const outcome = h("section.outcome", { "aria-live": "polite" });

  function drawResult() {
    // A result is about the deck as it was then.
    const isFresh = trial.result && trial.stamp === state.deck.stamp;
    fill(
      outcome,
      isFresh
        ? result(trial.result)
        : h(".waiting", cardIcon("ball"), h("p", _("Choose an opponent, and blow the whistle."))),
    );
  }

  async function watch(id) {
    const bar = progressBar(_("The bots are playing…"));
    const stop = () => (remember({ id: null }), drawResult(), post("cancel", { kind: "trial" }));
    fill(
      outcome,
      h(".waiting.playing", cardIcon("ball"), bar, button(_("Stop"), stop, { look: "small" })),
    );
    try {
      const played = await follow("trial", id, bar.show);
      if (trial.id !== id) return;
      remember({ id: null, result: played });
      drawResult();
    } catch (fault) {
      if (trial.id !== id) return;
      remember({ id: null });
      fill(
        outcome,
        panel(
          _("The game cannot start"),
          problemList(fault.problems),
          h(".actions", link(_("See the deck"), "#deck")),
        ),
      );
    }
  }

  async function play() {
    remember({ id: null });
    const { id } = await post("trial", { file, opponent: trial.opponent, games: trial.games });
    remember({ id, result: null, stamp: state.deck.stamp });
    outcome.scrollIntoView({ block: "nearest" });
    await watch(id);
  }

  get("opponents", { file }).then(({ opponents }) => {
    if (!opponents.some(({ value }) => value === trial.opponent))
      trial.opponent = opponents[0].value;
    const counts = GAMES.map((value) => ({ value, label: number(value) }));
    fill(
      form,
      chips(_("Opponent"), opponents, trial.opponent, (opponent) => remember({ opponent }), {
        look: "tiles",
      }),
      chips(_("Number of games"), counts, trial.games, (games) => remember({ games }), {
        look: "switch",
      }),
      h(
        ".take",
        h(
          "button.button.primary",
          { type: "button", onclick: play },
          cardIcon("whistle"),
          _("Play the games"),
        ),
      ),
    );
  });
  changes.addEventListener("deck", () => trial.id || drawResult(), { signal });
  if (trial.id) watch(trial.id);
  else drawResult();
  return [
    heading(_("Try it"), _("Two bots play your deck against another, many times over.")),
    h(".trial-screen", panel(null, form), outcome),
  ];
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
  const range = { low: percent(low), high: percent(high) };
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
