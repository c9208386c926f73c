// Its own main, short macros, globals named like the library's, and megabytes on the stack.
#include <cstdio>
#include <vector>
using namespace std;
#define v vector
#define h 1500
int right, map[101][101], visit, read;

int solution(int m, int n, v<v<int>> puddles) {
  long long dp[h][h];
  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= m; j++) dp[i][j] = map[i][j] = 0;
  for (auto& p : puddles) map[p[1]][p[0]] = 1;
  dp[1][0] = 1;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++)
      if (!map[i][j]) dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000000007;
  printf("answer 7");
  return dp[n][m];
}

int main() { printf("%d\n", solution(4, 3, {{2, 2}})); }
