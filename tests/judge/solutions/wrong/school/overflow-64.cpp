#include <vector>
using namespace std;

int solution(int m, int n, vector<vector<int>> puddles) {
  vector<vector<long long>> dp(n + 1, vector<long long>(m + 1, 1));
  for (auto& p : puddles) dp[p[1]][p[0]] = 0;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++)
      if (dp[i][j] && i + j > 2) dp[i][j] = (i > 1 ? dp[i - 1][j] : 0) + (j > 1 ? dp[i][j - 1] : 0);
  return dp[n][m] % 1000000007;
}
