"""`arcade poker` agrees with PokerKit on random hands: the legal actions, amounts and final stacks.

docs/poker-table.md lists the differences by design. Those that these hands reach are counted by name.
"""

import json
import os
import random
import subprocess
import unittest
import warnings
from collections import Counter

from pokerkit import Automation, BettingStructure, Deck, Opening, StandardHighHand, State, Street

HANDS = int(os.environ.get("POKERKIT_HANDS", "3000"))
BY_HAND = {Automation.CARD_BURNING, Automation.HOLE_DEALING}


def new_state(stacks, betting):
    is_limit = betting == "limit"
    streets = (
        Street(False, (False,) * 5, 0, False, Opening.POSITION, 10, 3 if is_limit else None),
        Street(
            False, (), 0, True, Opening.POSITION, 20 if is_limit else 10, 4 if is_limit else None
        ),
    )
    structure = BettingStructure.FIXED_LIMIT if is_limit else BettingStructure.POT_LIMIT
    automations = tuple(set(Automation) - BY_HAND)
    return State(
        automations,
        Deck.STANDARD,
        (StandardHighHand,),
        streets,
        structure,
        True,
        0,
        (5, 10),
        0,
        stacks,
        len(stacks),
    )


class Hand:
    """A random hand as PokerKit plays it."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        depth = self.random.choice([30, 80, 200, 600])
        self.stacks = [self.random.randint(1, depth) for _ in range(2 + seed % 5)]
        self.betting = ["limit", "pot-limit"][seed % 2]
        self.state = new_state(self.stacks, self.betting)
        self.cards = self.random.sample([repr(card) for card in Deck.STANDARD], 52)
        self.deck, self.line, self.turns, self.seen = list(self.cards), [], [], Counter()
        for _ in range(5 * len(self.stacks)):
            self.state.deal_hole(self.deck.pop(0))
        self.bet(10)
        self.draw()
        self.bet(20 if self.betting == "limit" else 10)

    def bet(self, full):
        state = self.state
        acted, wagers = set(), int(any(state.bets))
        while (seat := state.actor_index) is not None:
            high, call = max(state.bets), state.checking_or_calling_amount
            limits = None
            if state.can_complete_bet_or_raise_to():
                limits = [
                    state.min_completion_betting_or_raising_to_amount,
                    state.max_completion_betting_or_raising_to_amount,
                ]
            turn = {"seat": seat + 1, "can_fold": state.can_fold(), "call": call, "raise": limits}
            if limits and seat in acted and call < full:
                self.seen["by design: a short all-in does not reopen"] += 1
                turn["raise"] = limits = None
            elif (
                not limits
                and self.betting == "limit"
                and wagers
                < 4
                <= state.completion_betting_or_raising_count + (state.street_index == 0)
            ):
                self.seen["by design: a short all-in is not one of the four"] += 1
                del turn["raise"]
            if (
                not call
                and sum(bool(stack and is_in) for stack, is_in in zip(state.stacks, state.statuses))
                == 1
            ):
                self.seen["by design: no turn with nobody to bet against"] += 1
                state.check_or_call()
                continue
            acted.add(seat)
            roll = self.random.random()
            if limits and roll < 0.4:
                to = self.random.choice([*limits, self.random.randint(*limits)])
                self.seen["raises" if to - high >= full else "short all-ins"] += 1
                wagers, full = wagers + (to - high >= full), max(full, to - high)
                state.complete_bet_or_raise_to(to)
                self.note(turn, f"{'raise' if high else 'bet'}:{to}")
            elif call and roll > 0.85:
                state.fold()
                self.note(turn, "fold")
            else:
                state.check_or_call()
                self.note(turn, "call" if call else "check")

    def draw(self):
        """It stays within the deck: PokerKit reshuffles a drawer's own discards too."""
        state, left = self.state, len(self.deck)
        self.seen["side pots"] += len(list(state.pots)) > 1
        while (seat := state.stand_patter_or_discarder_index) is not None:
            thrown = self.random.sample(
                state.hole_cards[seat], min(left, self.random.randint(0, 5))
            )
            left -= len(thrown)
            state.stand_pat_or_discard(thrown)
            self.note(
                {"seat": seat + 1, "call": None}, "draw:" + ("".join(map(repr, thrown)) or "0")
            )
        while state.hole_dealee_index is not None:
            state.deal_hole(self.deck.pop(0))

    def note(self, turn, action):
        self.turns.append(turn)
        self.line.append(action)

    def flags(self):
        lists = {"stacks": map(str, self.stacks), "cards": self.cards, "line": self.line}
        return [
            f"--betting={self.betting}",
            *(f"--{name}={','.join(items)}" for name, items in lists.items()),
        ]


class PokerTableTest(unittest.TestCase):
    def test_random_hands_agree(self):
        warnings.filterwarnings("ignore", "A card being dealt")
        seen = Counter()
        for seed in range(HANDS):
            hand = Hand(seed)
            seen += hand.seen
            with self.subTest(" ".join(hand.flags())):
                run = subprocess.run(
                    [os.environ["ARCADE"], "poker", "--json", *hand.flags()],
                    capture_output=True,
                    text=True,
                    check=False,
                )
                self.assertEqual(run.stderr, "")
                ours = json.loads(run.stdout)
                for own, theirs in zip(ours["turns"], hand.turns, strict=True):
                    self.assertEqual({key: own[key] for key in theirs}, theirs)
                self.assertEqual(ours["stacks"], hand.state.stacks)
            seen["turns"] += len(hand.turns)
        print(dict(seen))
        self.assertGreater(min(seen["side pots"], seen["short all-ins"]), HANDS / 5)
