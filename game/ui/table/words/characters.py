"""The opponents as characters, and how any player is shown."""

from typing import NamedTuple

from game.play.highlights import Occasion
from game.play.player import PORTRAIT_COUNT, Player
from game.text.translation import _, translatable

TEACHER, ADVISER = "portrait-apprentice", "portrait-architect"
GLAD_OCCASIONS = (Occasion.OWN_BUILD, Occasion.LEAD_TAKEN)


class Character(NamedTuple):
    """A computer opponent's name, description and lines.

    `remarks` has one for each Occasion, in its order. `partings` are on winning and losing.
    """

    name: str
    title: str
    manner: str
    greeting: str
    remarks: tuple[str, ...]
    partings: tuple[str, str]


CHARACTERS = {
    "labourer": Character(
        "Fritz",
        # Translators: Fritz, a boy. The titles are the ranks of a building site.
        translatable("Labourer"),
        translatable("Grabs the most points in sight and never looks ahead."),
        translatable("Where do I put this one? Oh, anywhere."),
        (
            translatable("Did I do that?"),
            translatable("Is that even allowed?"),
            translatable("Look, I'm in front!"),
            translatable("Oh. It was nice up there."),
        ),
        (
            translatable("I won? Wait till my mother hears!"),
            translatable("Never mind. Lotte is much better than me."),
        ),
    ),
    "apprentice": Character(
        "Lotte",
        # Translators: Lotte, a girl.
        translatable("Apprentice"),
        translatable("Has begun to plan, but cannot resist quick points."),
        translatable("I have a plan. Well, half of one."),
        (
            translatable("Just as I drew it!"),
            translatable("I must write that one down."),
            translatable("The practice is paying off!"),
            translatable("Wait, that was not in my notes."),
        ),
        (
            translatable("Half a plan was enough! Shall we go again?"),
            translatable("I took notes. Go and see what Anton makes of you."),
        ),
    ),
    "journeyman": Character(
        "Anton",
        # Translators: Anton, a man.
        translatable("Journeyman"),
        translatable("Plans his own builds and forgets what the disc leaves you."),
        translatable("I have built in ten towns. This makes eleven."),
        (
            translatable("I picked that up on the road."),
            translatable("Now who left that lying there?"),
            translatable("Make way for the traveller!"),
            translatable("The road is long yet."),
        ),
        (
            translatable("No shame in that. Every road starts with a stumble."),
            translatable("Eleven towns, and I never saw the like. Hedwig should hear of it."),
        ),
    ),
    "mason": Character(
        "Hedwig",
        # Translators: Hedwig, a woman.
        translatable("Mason"),
        translatable("Watches the disc, but spends her cranes too early."),
        translatable("I have my eye on that disc. Have you?"),
        (
            translatable("That will stand for a hundred years."),
            translatable("Solid work. I hate to say it."),
            translatable("Stone by stone, you see."),
            translatable("Right. Sleeves up."),
        ),
        (
            translatable("Your walls are fine. Now work on the foundations."),
            translatable("Plumb and level, every stone. You are ready for Konrad."),
        ),
    ),
    "foreman": Character(
        "Konrad",
        # Translators: Konrad, a man.
        translatable("Foreman"),
        translatable("Gives little away, though he is careless with coins."),
        translatable("Nothing is given away on my site."),
        (
            translatable("On time and to plan."),
            translatable("Who signed that off?"),
            translatable("Order is restored."),
            translatable("That means overtime."),
        ),
        (
            translatable("Not up to standard. Report back tomorrow."),
            translatable("Inspected and approved. The master will see you now."),
        ),
    ),
    "master": Character(
        "Gustav",
        # Translators: Gustav, an old man.
        translatable("Master"),
        translatable("Judges every move at a glance, from long experience."),
        translatable("Take your time. I have had fifty years."),
        (
            translatable("An old trick, and still a good one."),
            translatable("Well, well. My monocle nearly fell out."),
            translatable("Patience, my friend. Only patience."),
            translatable("Hm. I was young once, too."),
        ),
        (
            translatable("Do not hurry. It took me fifty years."),
            translatable("I take off my hat. Only Clara can teach you now."),
        ),
    ),
    "architect": Character(
        "Clara",
        # Translators: Clara, a woman.
        translatable("Architect"),
        translatable("Thinks several turns ahead and plays for the win."),
        translatable("I can already see the finished city."),
        (
            translatable("It was in the drawings all along."),
            translatable("Elegant. I shall have to redraw."),
            translatable("Now the lines come together."),
            translatable("Interesting. Do go on."),
        ),
        (
            translatable("A fine draft. Bring me the next one."),
            translatable("That is a better city than the one I drew. Welcome, colleague."),
        ),
    ),
}


def portrait(player: Player, seat: int, occasion: Occasion | None = None) -> str:
    """The name of a player's portrait sprite. A computer's mood follows the `occasion`."""
    if player.is_person:
        return f"portrait-citizen-{player.portrait or seat % PORTRAIT_COUNT + 1}"
    mood = "" if occasion is None else "-glad" if occasion in GLAD_OCCASIONS else "-vexed"
    return f"portrait-{player.level if player.level in CHARACTERS else 'labourer'}{mood}"


def remark(level: str, occasion: Occasion) -> str:
    return _(CHARACTERS[level].remarks[list(Occasion).index(occasion)])


def in_quotes(words: str) -> str:
    # Translators: use your language's quotation marks.
    return _("“{words}”").format(words=words)
