#include <iostream>
using namespace std;
int dp[110][110];

int main() {
  int n;
  cin >> n;
  dp[0][0] = 1;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) {
      int k;
      cin >> k;
      if (k == 0) continue;
      dp[i + k][j] += dp[i][j];
      dp[i][j + k] += dp[i][j];
    }
  }
  cout << dp[n - 1][n - 1];
}
