#include "judge/mistake.hpp"

#include <array>
#include <cstddef>

namespace pathcount::judge {
namespace {

/// In the order of Mistake.
constexpr auto texts = std::to_array<MistakeText>({
    {"swapped-axes",
     {"A puddle [x, y] is taken for [row, column], but x is the column.",
      "물웅덩이 [x, y]를 [행, 열]로 읽고 있습니다. x는 열입니다."},
     {"In a table of n rows and m columns, mark table[y][x], not table[x][y].",
      "n행 m열 표에서는 table[x][y]가 아니라 table[y][x]에 표시하세요."}},
    {"zero-based",
     {"Coordinates are taken as counted from 0, but they count from 1.",
      "1부터 시작하는 좌표를 0부터 시작하는 것처럼 쓰고 있습니다."},
     {"Subtract 1 from x and y before you use them as indexes.",
      "인덱스로 쓰기 전에 x와 y에서 1을 빼세요."}},
    {"edge-ignores-blocks",
     {"The first row or column is filled with 1 even past a blocked cell.",
      "첫 행이나 첫 열을 막힌 칸 뒤까지 1로 채우고 있습니다."},
     {"Stop filling at the first blocked cell: no path reaches the cells after it.",
      "막힌 칸을 만나면 채우기를 멈추세요. 그 뒤의 칸에는 갈 수 없습니다."}},
    {"marker-leak",
     {"The -1 that marks a blocked cell is used as a number of paths.",
      "막힌 칸을 표시한 -1이 경로의 수로 쓰이고 있습니다."},
     {"Set a blocked cell to 0 when you reach it, or keep the marks in a table of their own.",
      "막힌 칸에 도착하면 값을 0으로 바꾸거나, 표시를 별도의 표에 두세요."}},
    {"four-directions",
     {"Paths that move up or left are counted too.", "위나 왼쪽으로 가는 경로도 세고 있습니다."},
     {"Move only right and down, even where that leaves no path at all.",
      "경로가 하나도 남지 않더라도 오른쪽과 아래로만 움직이세요."}},
    {"straight-as-open",
     {"Paths turn on cells marked 2, where they must go straight on.",
      "직진만 할 수 있는 2 칸에서 방향을 바꾸는 경로도 세고 있습니다."},
     {"Keep two counts a cell, by the direction of arrival, and on a 2 pass each straight on.",
      "칸마다 들어온 방향별로 두 값을 두고, 2 칸에서는 같은 방향으로만 넘기세요."}},
    {"straight-as-blocked",
     {"Cells marked 2 are treated as blocked, but paths may cross them straight.",
      "2 칸을 막힌 칸으로 다루고 있습니다. 2 칸은 직진으로 지나갈 수 있습니다."},
     {"Keep two counts a cell, by the direction of arrival, and on a 2 pass each straight on.",
      "칸마다 들어온 방향별로 두 값을 두고, 2 칸에서는 같은 방향으로만 넘기세요."}},
    {"double-count",
     {"Every path is counted twice: the start or the goal counts once for each direction.",
      "출발점이나 도착점을 방향마다 한 번씩 세어, 모든 경로가 두 번 세어집니다."},
     {"Begin with one path in all, and add the goal's two counts only if they are of arrivals.",
      "처음 경로 수의 합을 1로 두고, 도착점의 두 값은 들어온 방향별 값일 때만 더하세요."}},
    {"goal-self-jump",
     {"The 0 on the goal is used as a jump, which lands on the goal again.",
      "도착 칸의 0을 점프로 처리해서 같은 칸으로 다시 뛰고 있습니다."},
     {"Make no jump from a cell that holds 0.", "0이 적힌 칸에서는 점프하지 마세요."}},
    {"missing-modulus",
     {"The answer is not reduced by the modulus. A judge may show this as a failed efficiency "
      "test.",
      "답에 나머지 연산이 빠져 있습니다. 채점 사이트에서는 효율성 테스트 실패로 보일 수 있습니다."},
     {"Take the remainder of the whole sum, (a + b) % M, after every addition, the last one "
      "included.",
      "마지막 덧셈까지 포함해, 더할 때마다 (a + b) % M처럼 합 전체의 나머지를 구하세요."}},
    {"wrong-modulus",
     {"The answer is reduced by a modulus that this problem does not ask for.",
      "이 문제가 요구하지 않는 수로 나눈 나머지를 구하고 있습니다."},
     {"Copy the modulus from this problem's statement, or use none if it gives none.",
      "문제에 적힌 수를 그대로 쓰고, 적혀 있지 않으면 나머지 연산을 빼세요."}},
    {"overflow-32",
     {"The counts overflow a 32-bit integer.", "경로의 수가 32비트 정수의 범위를 넘칩니다."},
     {"Use 64-bit integers and, if there is a modulus, take the remainder after every addition.",
      "64비트 정수를 쓰고, 나머지를 구하는 문제라면 더할 때마다 나머지를 구하세요."}},
    {"overflow-64",
     {"The counts overflow a 64-bit integer before the remainder is taken.",
      "나머지를 구하기 전에 경로의 수가 64비트 정수의 범위를 넘칩니다."},
     {"Take the remainder after every addition, not only at the end.",
      "마지막에 한 번만 하지 말고, 더할 때마다 나머지를 구하세요."}},
    {"double-rounding",
     {"The counts are held in floating point, which rounds them above 2^53.",
      "경로의 수를 부동소수점으로 저장해서 2^53을 넘으면 반올림됩니다."},
     {"Use integers (BigInt in JavaScript), or reduce after every addition if there is a modulus. "
      "In Python, 1e9 + 7 is not an integer.",
      "정수형(JavaScript는 BigInt)을 쓰거나, 나머지를 구하는 문제라면 더할 때마다 구하세요. "
      "Python에서 1e9 + 7은 정수가 아닙니다."}},
    {"single-cell",
     {"This failure happens only on a grid of one cell.", "1 x 1 격자에서만 생기는 문제입니다."},
     {"Return 1 when the start is the goal.", "출발점이 곧 도착점이면 1을 반환하세요."}},
    {"single-line",
     {"This failure happens only on grids of one row or one column.",
      "행이나 열이 하나뿐인 격자에서만 생기는 문제입니다."},
     {"Check each index and special case that assumes a second row or column.",
      "둘째 행이나 둘째 열이 있다고 가정한 인덱스와 예외 처리를 확인하세요."}},
    {"exponential",
     {"The time multiplies with each added row and column: paths are walked one by one.",
      "행과 열이 하나 늘 때마다 시간이 몇 배가 됩니다. 경로를 하나씩 따라가고 있습니다."},
     {"Compute each cell once and store it. Mark \"not computed\" with -1, since 0 is an answer.",
      "칸마다 한 번만 계산해 저장하세요. 0도 답이므로 \"아직 계산 안 함\"은 -1로 표시하세요."}},
    {"stale-state",
     {"This input passes alone and fails after an earlier call, so something survives a call.",
      "이 입력만 넣으면 맞지만 다른 호출 뒤에는 틀립니다. 이전 호출의 값이 남아 있습니다."},
     {"Create or clear every table, memo and counter at the start of the function.",
      "표, 메모, 카운터를 모두 함수가 시작할 때 새로 만들거나 초기화하세요."}},
});

static_assert(texts.size() == static_cast<std::size_t>(Mistake::stale_state) + 1);

}  // namespace

const MistakeText& text_of(Mistake mistake) { return texts.at(static_cast<std::size_t>(mistake)); }

}  // namespace pathcount::judge
