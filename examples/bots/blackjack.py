"""A Blackjack player. Try it, then beat it:

arcade simulate --table casino --rounds 1e5 --strategy "exec:python3 examples/bots/blackjack.py"
"""

import json
import sys


def choose(hand: list[str], total: int, soft: bool, up: str, legal: list[str]) -> str:
    """Returns one of the legal moves. A card is its rank and suit, such as "Td"."""
    dealer_is_weak = up[0] in "23456"
    if "decline" in legal:  # Insurance is a bad bet.
        return "decline"
    if "split" in legal and hand[0][0] in "A8":
        return "split"
    if "double" in legal and total in (10, 11) and up[0] not in "TJQKA":
        return "double"
    enough = 18 if soft else 13 if dealer_is_weak else 17
    return "hit" if total < enough and "hit" in legal else "stand"


for line in sys.stdin:
    told = json.loads(line)
    if "legal" in told:  # Other lines are news, such as how a round ended.
        move = choose(told["hand"], told["total"], told["soft"], told["up"], told["legal"])
        print(move, flush=True)
