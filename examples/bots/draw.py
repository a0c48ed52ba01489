"""A Five Card Draw player, for either seat. Try it, then beat it:

arcade match --player "exec:python3 examples/bots/draw.py" --dealer easy --hands 1e5 --duplicate
"""

import json
import sys


def choose(hand: list[str], to_call: float, legal: list[str]) -> str:
    """Returns one of the legal actions. A card is its rank and suit, such as "Td"."""
    ranks = [card[0] for card in hand]
    spare = [card for card in hand if ranks.count(card[0]) == 1]
    if "draw:0" in legal:  # Keep what matches, and the aces.
        return "draw:" + ("".join(card for card in spare if card[0] != "A") or "0")
    matched = 5 - len(spare)
    wagers = [action for action in legal if action.startswith(("bet:", "raise:"))]
    if matched > 2 and wagers:  # Two pair or better: bet the most.
        return wagers[-1]
    if "bet:0" in legal:
        return "bet:0"
    return "call" if to_call == 0 or matched > 2 or (matched and to_call <= 20) else "fold"


for line in sys.stdin:
    told = json.loads(line)
    if "legal" in told:  # Other lines are news, such as how a hand ended.
        print(choose(told["hand"], told["to_call"], told["legal"]), flush=True)
