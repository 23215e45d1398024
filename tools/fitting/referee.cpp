// Estimates how often each guess goes on to win, by playing it out on layouts drawn from those that fit.
//
// Fitting needs tens of millions of play-outs, which is why this is not Python. It knows nothing of the
// solver's scoring: it opens what is proven, and otherwise a square of low risk with few unknown neighbours.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <random>
#include <unordered_map>
#include <vector>

namespace {

// Room for Expert, with a border of one square so that every square has eight neighbours.
constexpr int WIDTH = 30, HEIGHT = 16, STRIDE = WIDTH + 2, AREA = STRIDE * (HEIGHT + 2);
constexpr int AROUND[] = {-STRIDE - 1, -STRIDE, -STRIDE + 1, -1, 1, STRIDE - 1, STRIDE, STRIDE + 1};
template <class T> using Table = std::array<T, AREA>;

enum Content : uint8_t { DECIDED, HIDDEN, NUMBER };  // the border and proven mines are DECIDED

struct Layout {
    Table<int8_t> mined{}, numbers{};
    void add(int square) {
        mined[square] = 1;
        for (int step : AROUND) numbers[square + step]++;
    }
};

struct Position {
    Table<Content> content{};
    Table<int8_t> room{}, found{}, shown{};  // hidden neighbours, proven mines beside it, its number
    int hidden = 0, left = 0;
    uint64_t key = 0;  // of the opened squares

    int need(int square) const { return shown[square] - found[square]; }
    bool is_rule(int square) const { return content[square] == NUMBER && room[square]; }

    // Decides a square, then all that single numbers prove.
    void decide(int first, const Layout& layout) {
        int waiting[AREA], count = 0;
        auto take = [&](int square) {
            int mine = layout.mined[square];
            content[square] = mine ? DECIDED : NUMBER;
            shown[square] = layout.numbers[square];
            hidden--, left -= mine;
            uint64_t mixed = square * 0x9E3779B97F4A7C15u;
            if (!mine) key += (mixed ^ mixed >> 29) * mixed;
            for (int step : AROUND) room[square + step]--, found[square + step] += mine;
            waiting[count++] = square;
        };
        auto read = [&](int square) {
            if (is_rule(square) && (!need(square) || need(square) == room[square]))
                for (int step : AROUND)
                    if (content[square + step] == HIDDEN) take(square + step);
        };
        if (content[first] == HIDDEN) take(first);
        while (count) {
            int square = waiting[--count];
            read(square);
            for (int step : AROUND) read(square + step);
        }
    }
};

double choose(int squares, int mines) {
    static const auto rows = [] {
        std::vector<std::vector<double>> rows;
        for (int n = 0; n < AREA; n++) {
            rows.emplace_back(n + 1, 1.0);
            for (int k = 1; k < n; k++) rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
        }
        return rows;
    }();
    return mines < 0 || mines > squares ? 0 : rows[squares][mines];
}

struct TooTangled {};

// The sweep of solver/sweep.py, in floats, and kept as a graph so that layouts can be drawn from it.
class Census {
    using State = unsigned __int128;  // the mines so far in a byte, then five bits for each open rule
    struct Node { State state; double before, after; };
    struct Edge { int from, to, mines; double ways; };
    struct Box { int size, members[8], first_edge; };
    static constexpr size_t MOST_STATES = 2000, SLOTS = 4096;

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    std::vector<Box> boxes;
    std::vector<int> outside;
    std::array<size_t, SLOTS> slots{};  // a node's index plus `retired`, so that it never needs clearing
    size_t retired = 0, layer = 0;
    int left = 0;

    void advance(Box box, State needs, State taken, State rooms, State guards) {
        box.first_edge = edges.size();
        boxes.push_back(box);
        size_t end = nodes.size();
        for (size_t from = layer; from < end; from++)
            for (int mines = 0; mines <= box.size; mines++) {
                State state = nodes[from].state + needs - mines * taken + mines;
                if ((state & guards) != guards) break;
                if (((rooms + 2 * guards + 255 - state) & guards) != guards) continue;
                size_t slot = uint64_t(state ^ state >> 61) * 0x9E3779B97F4A7C15u >> 52;
                while (slots[slot] >= retired + end && nodes[slots[slot] - retired].state != state)
                    slot = (slot + 1) % SLOTS;
                if (slots[slot] < retired + end) {
                    if (nodes.size() - end > MOST_STATES) throw TooTangled();
                    slots[slot] = retired + nodes.size();
                    nodes.push_back({state, 0, 0});
                }
                edges.push_back({int(from), int(slots[slot] - retired), mines, choose(box.size, mines)});
                nodes[edges.back().to].before += nodes[from].before * edges.back().ways;
            }
        layer = end;
    }

    void sweep(const Position& position) {
        State guards = 0, rooms = 0;
        for (int lane = 0; lane < 24; lane++) guards += State(16) << (8 + 5 * lane);
        retired += nodes.size();
        nodes.assign(1, {guards, 1, 0});
        edges.clear(), boxes.clear(), layer = 0;
        Table<int8_t> room = position.room, shift{};
        uint32_t lanes = 0;
        std::vector<int> started;
        auto rules_around = [&](int square) {
            int rules = 0;
            for (int at = 0; at < 8; at++) rules |= (position.content[square + AROUND[at]] == NUMBER) << at;
            return rules;
        };
        auto same_rules = [&](int one, int other) {
            if (__builtin_popcount(rules_around(one)) != __builtin_popcount(rules_around(other))) return false;
            for (int step : AROUND)
                if (position.content[one + step] == NUMBER && !touches(one + step, other)) return false;
            return true;
        };
        for (int first = 0; first < AREA; first++) {
            if (position.content[first] != NUMBER || !room[first]) continue;
            for (int rule = first;;) {
                for (int step : AROUND) {
                    int square = rule + step;
                    if (position.content[square] != HIDDEN || inside[square]) continue;
                    Box box{};
                    for (int other : AROUND)
                        if (other += rule; position.content[other] == HIDDEN && !inside[other])
                            if (other == square || same_rules(square, other))
                                box.members[box.size++] = other, inside[other] = true;
                    State needs = 0, taken = 0;
                    uint32_t freed = 0;
                    for (int near : AROUND) {
                        if (position.content[near += square] != NUMBER) continue;
                        if (!shift[near]) {
                            int lane = __builtin_ctz(~lanes);
                            if (lane == 24) throw TooTangled();
                            lanes |= 1 << lane, shift[near] = 8 + 5 * lane;
                            needs += State(position.need(near)) << shift[near];
                            rooms += State(room[near]) << shift[near];
                            started.push_back(near);
                        }
                        taken += State(1) << shift[near];
                        if (!(room[near] -= box.size)) freed |= 1 << (shift[near] - 8) / 5, std::erase(started, near);
                    }
                    lanes ^= freed, rooms -= box.size * taken;
                    advance(box, needs, taken, rooms, guards);
                }
                if (started.empty()) break;
                rule = *std::ranges::min_element(started, {}, [&](int each) { return room[each]; });
            }
        }
    }

public:
    Table<double> odds;
    Table<bool> inside;  // beside a number
    double layouts = 0;

    static bool touches(int one, int other) {
        return std::abs(one % STRIDE - other % STRIDE) <= 1 && std::abs(one / STRIDE - other / STRIDE) <= 1;
    }

    void count(const Position& position) {
        inside.fill(false), outside.clear(), left = position.left;
        sweep(position);
        for (int square = 0; square < AREA; square++)
            if (position.content[square] == HIDDEN && !inside[square]) outside.push_back(square);
        double held = 0;
        layouts = 0;
        for (size_t at = layer; at < nodes.size(); at++) {
            int spare = left - int(nodes[at].state & 255);
            nodes[at].after = choose(outside.size(), spare);
            layouts += nodes[at].before * nodes[at].after, held += nodes[at].before * nodes[at].after * spare;
        }
        for (int square : outside) odds[square] = held / layouts / outside.size();
        for (int at = edges.size(), index = boxes.size(); index--;) {
            const Box& box = boxes[index];
            for (held = 0; at > box.first_edge;) {
                const Edge& edge = edges[--at];
                double onward = edge.ways * nodes[edge.to].after;
                nodes[edge.from].after += onward, held += nodes[edge.from].before * onward * edge.mines;
            }
            for (int member = 0; member < box.size; member++) odds[box.members[member]] = held / layouts / box.size;
        }
    }

    // One of the layouts of the hidden squares, each as likely as any other.
    void draw(Layout& layout, std::mt19937_64& chance) {
        auto scatter = [&](int* members, int size, int mines) {
            for (int at = 0; at < mines; at++) {
                std::swap(members[at], members[at + chance() % (size - at)]);
                layout.add(members[at]);
            }
        };
        int node = 0;
        for (Box& box : boxes) {
            double ticket = (chance() >> 11) * 0x1p-53 * nodes[node].after;
            const Edge* picked = nullptr;
            for (size_t at = box.first_edge; at < edges.size() && edges[at].from <= node && ticket >= 0; at++)
                if (edges[at].from == node && nodes[edges[at].to].after > 0)
                    picked = &edges[at], ticket -= picked->ways * nodes[picked->to].after;
            scatter(box.members, box.size, picked->mines);
            node = picked->to;
        }
        scatter(outside.data(), outside.size(), left - int(nodes[node].state & 255));
    }
};

// Whether the square's number is known already, because one opened number covers just what it touches.
bool is_mute(const Position& position, int square) {
    if (!position.room[square]) return true;
    for (int step : AROUND) {
        int rule = square + step, shared = 0;
        if (position.content[rule] != NUMBER || position.room[rule] != position.room[square] + 1) continue;
        for (int other : AROUND) shared += position.content[rule + other] == HIDDEN && Census::touches(rule + other, square);
        if (shared == position.room[rule]) return true;
    }
    return false;
}

int plain_guess(const Position& position, const Census& census) {
    int best = 0;
    double best_score = 0;
    for (int square = 0; square < AREA; square++) {
        if (position.content[square] != HIDDEN) continue;
        double promise = 1 - 0.0125 * position.room[square] - 0.04 * !census.inside[square];
        double score = (1 - census.odds[square]) * promise;
        if (score > best_score && is_mute(position, square)) score *= 0.1;
        if (score > best_score) best = square, best_score = score;
    }
    return best;
}

// A win is 1 and a loss 0, less the luck of each guess: that is nothing on average, and most of the noise.
// Rival guesses often lead to the same position, so `known` keeps the results on this layout.
double play_out(Position& position, const Layout& layout, std::unordered_map<uint64_t, double>& known) {
    static Census census;
    constexpr double CERTAIN = 1e-12;
    if (!position.left || position.left == position.hidden) return 1;
    uint64_t key = position.key;
    if (auto found = known.find(key); found != known.end()) return found->second;
    census.count(position);
    int before = position.hidden;
    for (int square = 0; square < AREA; square++)
        if (position.content[square] == HIDDEN && std::abs(census.odds[square] - layout.mined[square]) < CERTAIN)
            position.decide(square, layout);
    double result = 0;
    if (position.hidden == before) {
        int square = plain_guess(position, census);
        double stake = std::max(0.62, 1.07 - 0.07 * std::log2(census.layouts));  // roughly, the win if it is safe
        result = stake * (layout.mined[square] - census.odds[square]);
        if (layout.mined[square]) return known[key] = result;
        position.decide(square, layout);
    }
    result += play_out(position, layout, known);
    return known[key] = result;
}

}  // namespace

// `picture` has a digit, "." or a proven "*" for each square. For each guess and each number that it can
// show, this adds to `tries` and `wins`. It returns 0 if a position on the way was too hard to count.
extern "C" int judge(const char* picture, int width, int mines, const int* guesses, int guess_count,
                     int layouts, uint64_t seed, int* tries, double* wins) try {
    auto padded = [&](int square) { return (square / width + 1) * STRIDE + square % width + 1; };
    Position root;
    Layout proven;
    root.left = mines;
    for (int at = 0; picture[at]; at++) {
        int square = padded(at);
        if (picture[at] == '*') proven.add(square), root.left--;
        else if (picture[at] != '.') root.content[square] = NUMBER, root.shown[square] = picture[at] - '0';
        else {
            root.content[square] = HIDDEN, root.hidden++;
            for (int step : AROUND) root.room[square + step]++;
        }
    }
    root.found = proven.numbers;
    Census census;
    census.count(root);
    std::mt19937_64 chance(seed);
    std::unordered_map<uint64_t, double> known;
    while (layouts--) {
        Layout layout = proven;
        census.draw(layout, chance);
        known.clear();
        for (int at = 0; at < guess_count; at++) {
            int square = padded(guesses[at]);
            if (layout.mined[square]) continue;
            Position position = root;
            position.decide(square, layout);
            int outcome = 9 * at + layout.numbers[square] - proven.numbers[square];
            tries[outcome]++, wins[outcome] += play_out(position, layout, known);
        }
    }
    return 1;
} catch (TooTangled) {
    return 0;
}
