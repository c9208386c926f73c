#include <cstdio>
unsigned long long dp[110][110];

int main() {
#ifndef ONLINE_JUDGE
  if (!freopen("input.txt", "r", stdin)) return 1;
#endif
  int n = 0;
  for (int c = getchar(); c >= '0'; c = getchar()) n = n * 10 + c - '0';
  dp[0][0] = 1;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) {
      int k = getchar() - '0';
      getchar();
      if (k == 0) continue;
      dp[i + k][j] += dp[i][j];
      dp[i][j + k] += dp[i][j];
    }
  }
  printf("%llu\n", dp[n - 1][n - 1]);
}
