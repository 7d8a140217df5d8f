"""An ability → the text on its card: `In this situation: these players get that.`"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sideout.core.i18n import _, all_of, ngettext, one_of, pgettext
from sideout.games.deux_points.abilities import phrases
from sideout.games.deux_points.abilities.model import Ability, Change, Condition
from sideout.games.deux_points.abilities.timing import (
    awaits_its_player,
    phase_for,
    phases_of_use,
)
from sideout.games.deux_points.abilities.words import Duration, Phase, Side, Target


def wording(ability: Ability, kind: str, feminine: bool) -> str:
    outcome = _("; ").join(_clauses(ability, kind, feminine))
    situation = ", ".join(_situation(ability, kind))
    rule = (
        _("{situation}: {outcome}", situation=situation, outcome=outcome) if situation else outcome
    )
    text = f"{rule[0].upper()}{rule[1:]}."
    if ability.family:
        text = f"{_(phrases.FAMILIES[ability.family])} — {text}"
    if ability.incompatible:
        families = one_of(_(phrases.FAMILIES[family]) for family in ability.incompatible)
        text += " " + _("Incompatible with {families}.", families=families)
    return text


def _situation(ability: Ability, kind: str) -> Iterator[str]:
    when = ability.when
    if ability.once:
        yield _(phrases.ONCE[ability.once])
    if when.phase:
        yield " ".join([_(phrases.PHASES[when.phase]), *_place_and_ball(when)])
    elif kind == "coach":
        yield _("as a point starts")
    elif kind == "player":
        yield " ".join([_("when playing the ball"), *_place_and_ball(when)])
    yield from _qualities(when)
    if when.rally:
        yield _("from attack {count} of the point", count=when.rally)
    if when.score:
        yield _(phrases.SCORES[when.score])


def _place_and_ball(when: Condition) -> Iterator[str]:
    if when.position:
        yield _("with {player}", player=_(phrases.POSITIONS[when.position]))
    attacking = when.phase is Phase.ATTACK
    if zone := when.zone:
        yield _("from zone {zone}", zone=zone) if attacking else _("in zone {zone}", zone=zone)
    elif when.row:
        yield _((phrases.ATTACKING_ROWS if attacking else phrases.ROWS)[when.row])
    if when.against:
        yield _("against {player}", player=_(phrases.POSITIONS[when.against]))
    theirs = when.phase in (Phase.OPPOSING_SET, Phase.DEFENCE)
    if when.reception:
        yield _(phrases.RECEPTIONS[when.reception][theirs])
    if when.dig:
        yield _(phrases.DIGS[when.dig][theirs])


def _qualities(when: Condition) -> Iterator[str]:
    if when.at_least:
        stats = (
            _("{stat} {least} or more", stat=stat.label(), least=least)
            for stat, least in when.at_least.items()
        )
        yield _("with {qualities}", qualities=all_of(stats))
    if when.tired is not None:
        yield _("with a fatigue marker") if when.tired else _("without a fatigue marker")
    if when.outdoes and when.phase is Phase.RECEPTION:
        yield _("facing a server with lower {stat}", stat=when.outdoes.label())
    elif when.outdoes:
        yield _("facing an attacker with lower {stat}", stat=when.outdoes.label())


def _clauses(ability: Ability, kind: str, feminine: bool) -> Iterator[str]:
    """Neighbouring changes to the same players share one subject."""

    def players(change: Change) -> tuple[Target, Side] | None:
        return (change.target(kind), change.side) if change.is_personal else None

    for subject, changes in groupby(ability.does, players):
        if subject:
            yield _player_clause(list(changes), ability.when.phase, kind, feminine)
        else:
            yield from (_team_clause(change, ability.when.phase, kind) for change in changes)


def _player_clause(
    changes: Sequence[Change], phase: Phase | None, kind: str, feminine: bool
) -> str:
    target, theirs = changes[0].target(kind), changes[0].side is Side.THEIRS
    lasting = any(change.during is not Duration.ACTION for change in changes)
    # "+2 Attack" needs no subject on a player's own card, or when the stat says whose it is.
    obvious = target is Target.SELF or not (lasting or theirs or changes[0].to)
    bare = obvious and all(change.add for change in changes)
    predicates = all_of(_timed(_predicate(c, bare), c, phase, kind) for c in changes)
    if bare:
        return predicates
    if target is Target.SELF and feminine:
        subject = pgettext("feminine", "this player")
    elif lasting and target in phrases.NAMED_PLAYERS:
        subject = _(phrases.NAMED_PLAYERS[target])
    else:
        subject = _(phrases.TARGETS[target][theirs])
    return f"{subject} {predicates}"


def _predicate(change: Change, bare: bool) -> str:
    if change.ignore:
        return _(phrases.HANDICAPS[change.ignore])
    if change.fatigue:
        return _markers(change.fatigue, change.during is Duration.NEXT_POINT)
    amounts = dict.fromkeys(change.add.values())
    gains = all_of(_amount(amount, change) for amount in amounts if amount > 0)
    losses = all_of(_amount(amount, change) for amount in amounts if amount < 0)
    if not bare:
        gains = gains and _("gets {amounts}", amounts=gains)
        losses = losses and _("suffers {amounts}", amounts=losses)
    if gains and losses:
        return _("{gains} but {losses}", gains=gains, losses=losses)
    return gains or losses


def _amount(amount: int, change: Change) -> str:
    stats = all_of(stat.label() for stat, own in change.add.items() if own == amount)
    return _("{amount} {stat}", amount=signed(amount), stat=stats)


def signed(amount: int) -> str:
    """`+2` or `−2`, with a true minus sign."""
    return f"{amount:+}".replace("-", "−")


def _markers(count: int, next_point: bool) -> str:
    if next_point:
        return ngettext(
            "starts the next point with {count} fatigue marker",
            "starts the next point with {count} fatigue markers",
            count,
        )
    if count < 0:
        return ngettext("sheds {count} fatigue marker", "sheds {count} fatigue markers", -count)
    return ngettext("takes {count} fatigue marker", "takes {count} fatigue markers", count)


def _team_clause(change: Change, phase: Phase | None, kind: str) -> str:
    theirs = change.side is Side.THEIRS
    if count := change.draw:
        if theirs:
            return ngettext("they draw {count} card", "they draw {count} cards", count)
        return ngettext("draw {count} card", "draw {count} cards", count)
    if count := change.discard:
        if theirs:
            return ngettext(
                "they discard {count} card at random", "they discard {count} cards at random", count
            )
        return ngettext("discard {count} card at random", "discard {count} cards at random", count)
    rule = getattr(change, change.verb)
    return _timed(_(phrases.TEAM_RULES[type(rule)][rule][theirs]), change, phase, kind)


def _timed(what: str, change: Change, phase: Phase | None, kind: str) -> str:
    if change.fatigue:
        return what
    if change.during is not Duration.ACTION:
        return _(phrases.DURATIONS[change.during], what=what)
    uses = phases_of_use(change)
    later = uses and phase_for(change, phase) not in uses and (phase or kind != "player")
    if later and not awaits_its_player(change, phase):
        return _(phrases.NEXT_USES.get(frozenset(uses), phrases.NEXT_USE), what=what)
    # An effect always states its time.
    return _("{what} for this action", what=what) if kind == "effect" and not later else what
