"""Setting up and playing Discover in a browser."""

from playwright.sync_api import expect

from games.discover.game import Discover
from games.discover.state import PIECES, Phase, key_of
from games.engine.game import HOST, Move
from games.tables.pages import Offer

from .browser import look
from .cards import sent
from .classroom import press
from .rigging import until

WAYS = {"phones": "Everyone on their own phone", "one_device": "One device", "alone": "Alone, against bots"}
PLAIN = ("first", "begin", "face", "colours", "predict", "offer", "buzz", "steal", "trade", "give", "hand_in")
LAYOUT = """() => innerWidth + [...new Set([...document.querySelectorAll("#screen *")].map(
    (one) => one.tagName + (one.name === "move" ? one.value.split(":")[1] : "")))].sort()"""
COMES_TO_STEP = """(step) => new Promise((resolve) => {
    const screen = document.getElementById("screen");
    const check = () => screen.dataset.step === step && resolve(true);
    new MutationObserver(check).observe(screen, { attributeFilter: ["data-step"] });
    setTimeout(() => resolve(false), 500);
    check();
})"""
looked_at = set()  # For all games together, since a look takes longer than a move.


def set_up(page, way, preset=None, ticks=(), **choices):
    """On the set-up page. The bots are fast, to keep the tests short."""
    page.get_by_label(WAYS[way]).check()
    if preset:
        page.locator(f"[name=preset][value={preset}]").check()
    page.get_by_text("All options").click()
    for name in ticks:
        page.locator(f"[name={name}]").check()
    for name, value in ({"pace": "25"} | choices).items():
        page.locator(f"select[name={name}]").select_option(value)
    expect(page.locator("#how-long")).to_contain_text("About")
    press(page, "Play")
    page.locator("#screen").wait_for()


def button(page, kind):
    return page.locator(f'#screen button[name=move][value*=":{kind}"]')


def moves_on(page, act):
    """Does something, and waits for the step that follows."""
    step = page.locator("#screen").get_attribute("data-step")
    act()
    expect(page.locator("#screen")).not_to_have_attribute("data-step", step)


def in_step(table, *pages):
    for page in pages:
        until("the table's step", lambda page=page: page.evaluate(COMES_TO_STEP, table.step))


def plain_move(state, people, knows):
    """The first of the `people` who can get the game on, and how. Only those in `knows` answer rightly."""
    if Discover().waiting(state).by_itself:
        return None
    for seat in people:
        legal = Discover.legal_moves(state, seat)
        if state.phase is Phase.ANSWER and seat == state.actor:
            return seat, _right_answer(state, legal) if seat in knows else Move("dont_know")
        for kind in (*PLAIN, "go_on"):
            if moves := [move for move in legal if move.kind == kind]:
                lacks = [piece for piece in PIECES if not state.hands[seat][piece]]
                return seat, max(
                    moves, key=lambda move: kind in ("steal", "trade") and move.args[-1] in lacks
                )
    return None


def _right_answer(state, legal):
    right = key_of(state).right
    answers = (
        Move("choose", (right,)),
        Move("judge", (int(state.asked.offered == right),)),
        Move("typed", (1, -1)),
    )
    return next(move for move in answers if move in legal)


def make_a_move(table, page, seats=(0,), right=True):
    """Taps the plain move of one of these seats, and returns when the screen shows what follows."""
    _tap(table, page, *plain_move(table.state, seats, seats if right else ()))
    in_step(table, page)


def _tap(table, page, seat, move):
    in_step(table, page)
    if move.kind == "typed":
        page.locator("input.typed").fill(table.posed.answer)
        sent(page, lambda: press(page, "Send"))
    else:
        sent(page, page.locator(f'#screen button[name=move][value="{Offer(seat, move)}"]').click)


def deal_a_short_game(table, screens, knows, through=()):
    """One that passes `through` these phases, and that someone who `knows` wins with the whole picture."""

    def suits(states):
        outcome = states[-1].outcome
        is_won = outcome.reason == "complete" and len(outcome.winners) == 1 and outcome.winners[0] in knows
        return is_won and set(through) <= {state.phase for state in states}

    table.deal_a_short_game(lambda state: plain_move(state, screens, knows), suits)


def play_to_the_end(table, screens, knows, pictures, hurry=True):
    """`screens` has a page for each seat of a person, and for `HOST`. Each new layout gets a look."""
    pages, seen = list(dict.fromkeys(screens.values())), set()
    while True:
        log = table.log
        state = table.after(log)
        if state.phase not in seen:
            seen.add(state.phase)
            in_step(table, *pages)
            for number, page in enumerate(pages):
                if (layout := (state.phase, page.evaluate(LAYOUT))) not in looked_at:
                    looked_at.add(layout)
                    look(page, f"{pictures}-{state.phase.name.lower()}-{number}")
        if state.outcome:
            return seen
        if made := plain_move(state, screens, knows):
            _tap(table, screens[made[0]], *made)
        elif hurry:
            table.hurry(len(log))
        else:
            until("a bot", lambda log=log: len(table.log) > len(log))


def seated(*pages, host):
    return dict(enumerate(pages)) | {HOST: host}
