"""A plain player that shares no code with the solver or the generator, and reads only opened numbers."""

from collections import defaultdict
from itertools import combinations


class Player:
    def __init__(self, board):
        rows = str(board).splitlines()
        self.squares = {(x, y) for y, row in enumerate(rows) for x in range(len(row))}
        self._mines = {(x, y) for x, y in self.squares if rows[y][x] == "*"}
        self.total = len(self._mines)
        self.numbers = {}
        self.flags = set()
        self._unfinished = set()
        self.open((board.start % len(rows[0]), board.start // len(rows[0])))

    def around(self, square):
        x, y = square
        return {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy} & self.squares

    def open(self, square):
        assert square not in self._mines, f"the checker opened the mine at {square}"
        self.numbers[square] = len(self.around(square) & self._mines)
        self._unfinished.add(square)

    def won(self):
        return len(self.numbers) + self.total == len(self.squares)

    def rules(self):
        """For each number that has undecided neighbours: those, and how many are mines."""
        rules = {}
        for square in self._unfinished:
            around = self.around(square)
            if undecided := {other for other in around - self.flags if other not in self.numbers}:
                rules[square] = undecided, self.numbers[square] - len(around & self.flags)
        self._unfinished = set(rules)
        return rules

    def by_one_number(self):
        safe, mines = set(), set()
        for undecided, need in self.rules().values():
            if need == 0:
                safe |= undecided
            elif need == len(undecided):
                mines |= undecided
        return safe, mines

    def by_two_numbers(self):
        """Tries every count of mines in the squares that two numbers share."""
        safe, mines = set(), set()
        rules = self.rules()
        for first, first_need in rules.values():
            for other in {number for square in first for number in self.around(square) if number in rules}:
                second, second_need = rules[other]
                own, shared, theirs = first - second, first & second, second - first
                counts = [
                    count
                    for count in range(len(shared) + 1)
                    if 0 <= first_need - count <= len(own) and 0 <= second_need - count <= len(theirs)
                ]
                for part, held in (own, {first_need - count for count in counts}), (shared, set(counts)):
                    if held == {0}:
                        safe |= part
                    elif held == {len(part)}:
                        mines |= part
        return safe, mines

    def by_everything(self):
        """The squares that are the same in every layout that fits all the numbers and the total."""
        rules = list(self.rules().values())
        undecided = self.squares - self.flags - set(self.numbers)
        order = _walk(rules)
        outside = undecided - set(order)
        # Partial layouts that leave the same needs and have as many mines end alike, so they are merged.
        layouts = {(tuple(need for _, need in rules), 0): frozenset()}
        rooms = [len(squares) for squares, _ in rules]
        for square in order:
            touched = [index for index, (squares, _) in enumerate(rules) if square in squares]
            for index in touched:
                rooms[index] -= 1
            following = defaultdict(frozenset)
            for (needs, count), seen in layouts.items():
                for mine in (0, 1):
                    left = list(needs)
                    for index in touched:
                        left[index] -= mine
                    if all(0 <= left[index] <= rooms[index] for index in touched):
                        following[tuple(left), count + mine] |= seen | {(square, mine)}
            layouts = following
        possible = set()
        for (_, count), seen in layouts.items():
            rest = self.total - len(self.flags) - count
            if 0 <= rest <= len(outside):
                contents = [1] * (rest > 0) + [0] * (rest < len(outside))
                possible |= seen | {(square, mine) for square in outside for mine in contents}
        return tuple({square for square in undecided if (square, mine) not in possible} for mine in (1, 0))

    def by_five_numbers(self):
        """What the first group of up to five touching numbers proves, that proves anything."""
        rules = sorted({(tuple(sorted(squares)), need) for squares, need in self.rules().values()})
        groups = {(rule,) for rule in rules}
        for _ in range(4):
            groups = {
                tuple(sorted({*group, rule}))
                for group in groups
                for rule in rules
                if rule not in group and any(set(rule[0]) & set(squares) for squares, _ in group)
            }
            for group in sorted(groups):
                layouts, covered = _layouts(group)
                safe, mines = covered - set.union(*layouts), set.intersection(*layouts)
                if safe or mines:
                    return safe, mines
        return set(), set()

    def play(self, *ways):
        """Use these ways of reasoning, the first that finds anything, until none does."""
        while not self.won():
            for way in ways:
                safe, mines = way()
                if safe or mines:
                    break
            else:
                return False
            self.flags |= mines
            for square in safe:
                self.open(square)
        return True


def _layouts(rules):
    """Every set of mines that fits the rules, and all the rules' squares."""
    layouts, covered = [set()], set()
    for squares, need in rules:
        fresh = [square for square in squares if square not in covered]
        layouts = [
            {*mines, *more}
            for mines in layouts
            if (missing := need - len(mines.intersection(squares))) >= 0
            for more in combinations(fresh, missing)
        ]
        covered.update(squares)
    return layouts, covered


def _walk(rules):
    """The rules' squares, in an order that follows the frontier."""
    order, waiting = [], sorted(sorted(squares) for squares, _ in rules)
    while waiting:
        seen = set(order)
        nearest = min(waiting, key=lambda squares: (seen.isdisjoint(squares), len(set(squares) - seen)))
        waiting.remove(nearest)
        order += [square for square in nearest if square not in seen]
    return order


def checked_grade(board):
    """The name of the grade, or None if the board needs a guess."""
    player = Player(board)
    ways = player.by_one_number, player.by_two_numbers, player.by_everything
    grades = "gentle", "tricky", "fiendish"
    return next((grade for count, grade in enumerate(grades, 1) if player.play(*ways[:count])), None)


def checked_stalls(board):
    """The stalls, the deep ones, and the quarters that have one. None if the board needs a guess."""
    player, moments, deep = Player(board), set(), set()
    while not player.play(player.by_one_number):
        moments.add(len(player.numbers))
        safe, mines = player.by_two_numbers()
        if not (safe or mines):
            deep.add(len(player.numbers))
            safe, mines = player.by_everything()
        if not (safe or mines):
            return None
        player.flags |= mines
        for square in safe:
            player.open(square)
    return len(moments), len(deep), len({4 * opened // len(player.numbers) for opened in moments})


def is_cleared_by_five_numbers(board):
    player = Player(board)
    return player.play(player.by_one_number, player.by_two_numbers, player.by_five_numbers)


def meets(board, squares_per_stall, least_deep):
    stalls, deep, quarters = checked_stalls(board)
    is_hard = stalls * squares_per_stall >= str(board).count(".") and deep >= least_deep and quarters == 4
    return is_hard and is_cleared_by_five_numbers(board)
