// Its writes out of range corrupt the heap, so later calls fail too. That is not stale state.
#include <vector>
using namespace std;

int solution(int m, int n, vector<vector<int>> puddles) {
  vector<vector<int>> dp(101, vector<int>(m + 1));
  for (auto& p : puddles) dp[p[0]][p[1]] = -1;
  dp[1][0] = 1;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++)
      dp[i][j] = dp[i][j] == -1 ? 0 : (dp[i - 1][j] + dp[i][j - 1]) % 1000000007;
  return dp[n][m];
}
