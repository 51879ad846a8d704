/* The loops that training and long matches spend their time in. Players never run this.
 *
 * `leading` repeats Batch.moves and Network.values to the last bit, and the two lane functions
 * repeat the first layer of learner.Pass. tests/tools/test_training.py holds them to those.
 * kernel.py defines the names in capitals that are not defined here. */
#include <stdint.h>
#include <string.h>
#ifdef __AVX2__
#include <immintrin.h>
#endif

/* A vector must be as wide as the processor's, or compilers take it apart number by number.
 * BLOCK rows of SPAN vectors are multiplied at once: as many as the registers hold. */
#ifdef __AVX512BW__
#define WIDTH 16
#define SPAN PARTS
#define BLOCK (UNITS > 96 ? 3 : 4)
#else
#ifdef __AVX2__
#define WIDTH 8
#else
#define WIDTH 4
#endif
#define SPAN 2
#define BLOCK 5
#endif
#define PARTS (UNITS / WIDTH)
#define LANES (COLOURS * PICTURES)
#define KINDS (LANES * OWN)
#define OTHERS (HELD / OWN - 2)
#define POINTS (1 + 2 * OTHERS)
#define HALF (PARTS / 2)
#define LARGER(a, b) ((a) > (b) ? (a) : (b))
#define MOST_ROWS (MOST_MOVES + SLOTS * COLOURS + BLOCK)
#define EACH(name, count) for (int name = 0; name < (count); name++)

typedef float Floats __attribute__((vector_size(4 * WIDTH), aligned(4)));
typedef int32_t Ints __attribute__((vector_size(4 * WIDTH), aligned(4)));
typedef int16_t Shorts __attribute__((vector_size(2 * WIDTH), aligned(2), may_alias));
typedef int8_t ByPurse __attribute__((vector_size(PURSES), aligned(1)));
typedef Floats Row[PARTS];
typedef Row Head[1 + AHEAD]; /* with AHEAD, the second is half gates and half factors */
typedef int64_t Int;

typedef struct {
    const Int (*cost)[VACANCIES][OPTIONS], (*after)[OPTIONS], *look, *step;
    const Int *coin, *bonus, *crane, *factor, *flat;
    const Row (*looks)[LOOKS], *held, *slots, *lane_context, *bias, *out;
    const Head *head_context, (*purse)[CRANES + 1];
    const int16_t *colour, *head; /* (pair of inputs, unit, 2), in weight steps */
    /* The rest only with AHEAD. */
    const int16_t *gated;
    const ByPurse (*reach)[MATCHES][OWN];
    const Int *claim_step;
    const Row *points, (*claims)[CLAIMS];
    const Head *next;
} Tables;

typedef struct {
    const Int (*vacancy)[COLOURS][SIZES], (*matched)[COLOURS][SIZES][PICTURES];
    const Int (*disc)[SLOTS], (*prices)[SLOTS], *mayor, *coins, *cranes, (*slots)[SLOTS][SLOTS];
    const Int (*purses)[OTHERS];
    const float (*held)[COLOURS][PICTURES][HELD], (*context)[SLOTS][CONTEXT];
} Games;

typedef struct { Int game, tile, size, option, take, points, coins, cranes; } Move;

/* One state of a colour. `own` and `others` are the columns of next_builds.NextBuilds.best. */
typedef struct {
    _Alignas(64) Row lanes[PICTURES];
    ByPurse reach[PICTURES][OWN], own;
    int others[2 * OTHERS];
} Sight;

static inline Floats rectified(Floats x) { return (Floats)((Ints)x & (x > 0)); }
static inline ByPurse larger(ByPurse a, ByPurse b) { return (a & (a > b)) | (b & (a <= b)); }
static inline Floats rounded(Floats x) { return x + 12582912.f - 12582912.f; }
static inline Shorts shorts(Floats x) {
    return __builtin_convertvector(__builtin_convertvector(x, Ints), Shorts);
}

static inline void add_inputs(Row sum, const float *inputs, int count, const Row *weights) {
    EACH(n, count) if (inputs[n]) EACH(p, PARTS) sum[p] += inputs[n] * weights[n][p];
}

/* Compilers do not find these instructions themselves, and the plain loop is 20 times slower. */
static inline Ints add_products(Ints sum, const int16_t *two, const int16_t *w) {
    int32_t both;
    memcpy(&both, two, sizeof both);
#if defined __AVX512VNNI__
    __asm__("vpdpwssd %2, %1, %0" /* GCC 12 spills around the intrinsic */
            : "+v"(sum)
            : "v"(_mm512_set1_epi32(both)), "v"(_mm512_loadu_si512(w)));
#elif defined __AVX512BW__
    sum += (Ints)_mm512_madd_epi16(_mm512_set1_epi32(both), _mm512_loadu_si512(w));
#elif defined __AVX2__
    sum += (Ints)_mm256_madd_epi16(_mm256_set1_epi32(both), _mm256_loadu_si256((const __m256i *)w));
#else
    EACH(u, WIDTH) sum[u] += two[0] * w[2 * u] + two[1] * w[2 * u + 1];
#endif
    return sum;
}

static void multiply(Shorts (*in)[PARTS], int rows, const int16_t *weights, Row *out) {
    for (int first = 0; first < rows; first += BLOCK) for (int part = 0; part < PARTS; part += SPAN) {
        Ints sums[BLOCK][SPAN] = {0};
        EACH(pair, UNITS / 2) {
            _Pragma("GCC unroll 5") EACH(r, BLOCK) {
                const int16_t *two = (int16_t *)in[first + r] + 2 * pair;
                _Pragma("GCC unroll 16") EACH(p, SPAN) {
                    const int16_t *w = weights + 2 * (pair * UNITS + (part + p) * WIDTH);
                    sums[r][p] = add_products(sums[r][p], two, w);
                }
            }
        }
        _Pragma("GCC unroll 5") EACH(r, BLOCK) _Pragma("GCC unroll 16") EACH(p, SPAN)
            out[first + r][part + p] = __builtin_convertvector(sums[r][p], Floats) / WEIGHT_STEPS;
    }
}

static int final_hand(const Games *g, int game, int built, int taken) {
    int best = 0;
    EACH(colour, COLOURS) {
        int total = 0;
        EACH(picture, PICTURES) EACH(high, OWN) {
            int tile = (colour * PICTURES + picture) * OWN + high;
            int count = g->held[game][colour][picture][HELD - OWN + high];
            total += (count - (tile == built) + (tile == taken)) * (LOW + high);
        }
        best = total > best ? total : best;
    }
    return best;
}

static int list_moves(const Tables *t, const Games *g, int game, int last, Move *moves) {
    int count = 0;
    EACH(tile, KINDS) {
        int colour = tile / OWN / PICTURES, picture = tile / OWN % PICTURES;
        if (!g->held[game][colour][picture][HELD - OWN + tile % OWN]) continue;
        EACH(size, SIZES) EACH(option, OPTIONS) {
            Int coins = g->coins[game] + t->coin[option], cranes = g->cranes[game] - t->crane[option];
            coins = coins > PURSE ? PURSE : coins;
            coins -= t->cost[g->coins[game] / PURSE][g->vacancy[game][colour][size]][option];
            if (coins < 0 || cranes < 0) continue;
            Int points = LOW + tile % OWN + t->bonus[option] + g->matched[game][colour][size][picture];
            points = points * t->factor[option] + t->flat[option];
            EACH(take, SLOTS) {
                Int taken = g->disc[game][take];
                Int price = take == g->mayor[game] ? 0 : g->prices[game][take];
                if (taken == KINDS || price > coins) continue;
                Int all = points + (last ? final_hand(g, game, tile, taken) : 0);
                moves[count++] = (Move){game, tile, size, option, take, all, coins - price, cranes};
            }
        }
    }
    return count;
}

/* Gives each lane's inputs of points, and its rivals' claim on each district. */
static inline void look_ahead(const Tables *t, const Int *vacancy, const Int (*matched)[PICTURES],
                              const float (*held)[HELD], const Int *purses, int built,
                              Sight *restrict s, float (*points)[POINTS], int (*claims)[SIZES]) {
    int holders[PICTURES] = {0}, others[2 * OTHERS] = {0};
    ByPurse own = {0};
    EACH(n, PICTURES) EACH(v, OWN) {
        ByPurse reach = {0};
        EACH(size, SIZES) reach = larger(reach, t->reach[vacancy[size]][matched[size][n]][v]);
        s->reach[n][v] = reach;
        int mine = held[n][HELD - OWN + v] > (n * OWN + v == built);
        own = larger(own, reach & (int8_t)-mine), holders[n] |= 2 * mine;
        if (!v) points[n][0] = reach[0];
        EACH(seat, OTHERS) {
            int has = held[n][seat * OWN + v] > 0, bought = s->reach[n][v][purses[seat]];
            if (!v) points[n][1 + seat] = bought - reach[0];
            if (!v || has) points[n][1 + OTHERS + seat] = has * bought;
            others[seat] = LARGER(others[seat], has * reach[0]);
            others[OTHERS + seat] = LARGER(others[OTHERS + seat], has * bought);
            holders[n] |= has;
        }
    }
    s->own = own, memcpy(s->others, others, sizeof others);
    EACH(size, SIZES) {
        int step[PICTURES], holds[PICTURES], open = t->step[vacancy[size]] > 0;
        EACH(n, PICTURES) {
            step[n] = open * t->claim_step[matched[size][n]];
            holds[n] = (step[n] > 0) * holders[n];
        }
        _Pragma("GCC unroll 3") EACH(n, PICTURES) {
            int a = (n + 1) % PICTURES, b = (n + 2) % PICTURES;
            claims[n][size] = 4 * LARGER(step[a], step[b]) + (holds[a] | holds[b]);
        }
    }
}

/* A colour's three lanes, from its districts and the tiles in hand, after `built` (or -1). */
static inline void see(const Tables *t, const Games *g, int game, int colour, const Int *vacancy,
                       const Int (*matched)[PICTURES], Row *hands, int built, Sight *restrict s) {
    int claims[PICTURES][SIZES] = {0};
    float points[PICTURES][POINTS];
    if (AHEAD)
        look_ahead(t, vacancy, matched, g->held[game][colour], g->purses[game], built, s, points, claims);
    EACH(n, PICTURES) {
        unsigned best = 0, total = 0, worst = -1;
        EACH(size, SIZES) {
            unsigned look = matched[size][n] * t->step[vacancy[size]] + t->look[vacancy[size]];
            look = look * CLAIMS + claims[n][size];
            best = LARGER(look, best), worst = look < worst ? look : worst, total += look;
        }
        unsigned ranked[] = {best, total - best - worst, worst};
        _Pragma("GCC unroll 16") EACH(p, PARTS) {
            Floats sum = hands[n][p], more = {0};
            EACH(rank, SIZES) sum += t->looks[rank][ranked[rank] / CLAIMS][p];
            if (AHEAD) EACH(rank, SIZES) more += t->claims[rank][ranked[rank] % CLAIMS][p];
            if (AHEAD) EACH(i, POINTS) more += points[n][i] * t->points[i][p];
            s->lanes[n][p] = sum + more;
        }
    }
    if (built >= 0) EACH(p, PARTS) s->lanes[built / OWN][p] -= t->held[HELD - OWN + built % OWN][p];
}

/* As next_builds.best_after. The sight after the colours' own is the one that the move changed. */
static inline void best_after(const Sight *sights, const Move *move, int taken, float *inputs) {
    int colour = move->tile / OWN / PICTURES, from = taken / OWN / PICTURES, others[2 * OTHERS] = {0};
    ByPurse own = sights[from == colour ? COLOURS : from].reach[taken / OWN % PICTURES][taken % OWN];
    EACH(c, COLOURS) {
        const Sight *there = sights + (c == colour ? COLOURS : c);
        own = larger(own, there->own);
        EACH(n, 2 * OTHERS) others[n] = LARGER(others[n], there->others[n]);
    }
    inputs[0] = own[0], inputs[1] = own[2 * move->coins + (move->cranes > 0)];
    EACH(n, 2 * OTHERS) inputs[2 + n] = others[n];
}

static inline void sum_lanes(Row *lanes, Row *takes, Shorts *into) {
    EACH(p, PARTS) {
        Floats total = {0};
        EACH(picture, PICTURES) total += rectified(lanes[picture][p] + takes[picture][p]);
        into[p] = shorts(rounded(total));
    }
}

static void prospects(const Tables *t, const Games *g, const Move *moves, int count, float *values) {
    static _Alignas(64) Shorts in[MOST_ROWS][PARTS];
    static _Alignas(64) Row out[MOST_ROWS], gated[MOST_ROWS], hands[COLOURS][PICTURES];
    static _Alignas(64) Row takes[SLOTS][COLOURS][PICTURES], totals[SLOTS];
    static _Alignas(64) Head heads[SLOTS];
    static Sight sights[COLOURS + 1];
    static float next[MOST_MOVES][2 + 2 * OTHERS];
    int game = moves->game, first[SLOTS] = {0}, rows = count;
    memset(hands, 0, sizeof hands);
    EACH(colour, COLOURS) {
        EACH(n, PICTURES) add_inputs(hands[colour][n], g->held[game][colour][n], HELD, t->held);
        see(t, g, game, colour, g->vacancy[game][colour], g->matched[game][colour], hands[colour],
            -1, sights + colour);
    }
    EACH(m, count) {
        const Move *move = moves + m;
        int take = move->take, colour = move->tile / OWN / PICTURES;
        if (!first[take]) {
            const float *inputs = g->context[game][take];
            Row context = {0};
            Head head = {0};
            EACH(n, CONTEXT) if (inputs[n]) EACH(p, PARTS) {
                context[p] += inputs[n] * t->lane_context[n][p];
                EACH(h, 1 + AHEAD) head[h][p] += inputs[n] * t->head_context[n][h][p];
            }
            memcpy(heads[take], head, sizeof head);
            EACH(c, COLOURS) EACH(n, PICTURES) EACH(p, PARTS) takes[take][c][n][p] = context[p];
            EACH(slot, SLOTS) {
                int lane = g->disc[game][slot] / OWN;
                if (lane < LANES) EACH(p, PARTS) takes[take][lane / PICTURES][lane % PICTURES][p] +=
                    t->slots[g->slots[game][slot][take]][p];
            }
            first[take] = rows;
            EACH(c, COLOURS) sum_lanes(sights[c].lanes, takes[take][c], in[rows++]);
        }
        if (!m || memcmp(move, move - 1, 4 * sizeof(Int))) {
            int picture = move->tile / OWN % PICTURES, high = move->tile % OWN;
            Int vacancy[SIZES], matched[SIZES][PICTURES];
            memcpy(vacancy, g->vacancy[game][colour], sizeof vacancy);
            memcpy(matched, g->matched[game][colour], sizeof matched);
            vacancy[move->size] = t->after[vacancy[move->size]][move->option];
            matched[move->size][picture] += LOW + high;
            see(t, g, game, colour, vacancy, matched, hands[colour], picture * OWN + high,
                sights + COLOURS);
        }
        sum_lanes(sights[COLOURS].lanes, takes[take][colour], in[m]);
        if (AHEAD) best_after(sights, move, g->disc[game][take], next[m]);
    }
    multiply(in, rows, t->colour, out);
    EACH(r, rows) EACH(p, PARTS) out[r][p] = rounded(rectified(out[r][p] + (*t->bias)[p]));
    memset(totals, 0, sizeof totals);
    EACH(take, SLOTS) if (first[take]) EACH(c, COLOURS) EACH(p, PARTS)
        totals[take][p] += out[first[take] + c][p];
    EACH(m, count) {
        int take = moves[m].take, old = first[take] + moves[m].tile / OWN / PICTURES;
        EACH(p, PARTS) in[m][p] = shorts(out[m][p] + totals[take][p] - out[old][p]);
    }
    multiply(in, count, t->head, out);
    if (AHEAD) multiply(in, count, t->gated, gated);
    EACH(m, count) {
        Head head;
        EACH(h, 1 + AHEAD) EACH(p, PARTS) {
            Floats x = (h ? gated : out)[m][p] + heads[moves[m].take][h][p];
            if (AHEAD) EACH(n, 2 + 2 * OTHERS) x += next[m][n] * t->next[n][h][p];
            head[h][p] = rounded(x + t->purse[moves[m].coins][moves[m].cranes][h][p]);
        }
        Floats sum = {0};
        EACH(p, PARTS) sum += rectified(head[0][p]) * t->out[0][p];
        if (AHEAD) EACH(p, HALF) {
            Floats product = rectified(head[AHEAD][p]) * head[AHEAD][HALF + p];
            sum += rounded(product / ACTIVATION_STEPS) * t->out[1][p];
        }
        for (int half = WIDTH / 2; half; half /= 2) EACH(u, half) sum[u] += sum[u + half];
        values[m] = sum[0];
    }
}

/* Each game's `wanted` best moves, best first, or with 0 all its moves. Returns the moves valued. */
Int leading(const Tables *t, const Games *g, Int games, Int last_round, Int last_turn, Int wanted,
            Move *found, float *found_values) {
    static Move moves[MOST_MOVES];
    static float values[MOST_MOVES];
    Int total = 0, valued = 0;
    EACH(game, games) {
        int count = list_moves(t, g, game, last_round, moves);
        valued += count;
        if (last_turn) memset(values, 0, sizeof values);
        else prospects(t, g, moves, count, values);
        EACH(m, count) values[m] += moves[m].points;
        EACH(place, wanted ? wanted : count) {
            int best = wanted ? 0 : place;
            if (wanted) EACH(m, count) best = values[m] > values[best] ? m : best;
            found[total] = moves[best], found_values[total++] = values[best];
            values[best] = -__builtin_inff();
        }
    }
    return valued;
}

static inline int nonzero(const float *inputs, int *places) {
    int count = 0;
    __builtin_prefetch(inputs + 2 * INPUTS), __builtin_prefetch(inputs + 2 * INPUTS + 16);
    EACH(n, INPUTS) places[count] = n, count += inputs[n] != 0;
    return count;
}

void lanes_forward(const float (*inputs)[LANES][INPUTS], const Int *rows, Int count,
                   const Row *weights, const Row *context, Row (*sums)[COLOURS],
                   Shorts (*active)[LANES][PARTS]) {
    memset(sums, 0, count * sizeof *sums);
    EACH(r, count) EACH(lane, LANES) {
        const float *x = inputs[rows[r]][lane];
        int places[INPUTS + 1], used = nonzero(x, places);
        Row sum;
        EACH(p, PARTS) sum[p] = context[r][p];
        EACH(n, used) EACH(p, PARTS) sum[p] += x[places[n]] * weights[places[n]][p];
        EACH(p, PARTS) {
            active[r][lane][p] = __builtin_convertvector(sum[p] > 0, Shorts);
            sums[r][lane / PICTURES][p] += rectified(sum[p]);
        }
    }
}

void lanes_backward(const float (*inputs)[LANES][INPUTS], const Int *rows, Int count,
                    const Row (*slopes)[COLOURS], const Shorts (*active)[LANES][PARTS],
                    Row *restrict of_weights, Row *restrict of_context) {
    EACH(r, count) EACH(lane, LANES) {
        const float *x = inputs[rows[r]][lane];
        int places[INPUTS + 1], used = nonzero(x, places);
        Row slope;
        EACH(p, PARTS) {
            Ints mask = __builtin_convertvector(active[r][lane][p], Ints);
            slope[p] = (Floats)((Ints)slopes[r][lane / PICTURES][p] & mask);
            of_context[r][p] += slope[p];
        }
        EACH(n, used) {
            float input = x[places[n]];
            EACH(p, PARTS) of_weights[places[n]][p] += input * slope[p];
        }
    }
}
