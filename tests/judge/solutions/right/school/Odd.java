package programmers.level3;

// A package, a Korean public class that is not the file's name, and the solution nested in it.
public class 등굣길 {
  class Solution {
    int[][] dp = new int[101][101];

    public int solution(int m, int n, int[][] puddles) {
      for (int[] p : puddles) dp[p[1]][p[0]] = -1;
      dp[1][0] = 1;
      for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
          dp[i][j] = dp[i][j] < 0 ? 0 : (dp[i - 1][j] + dp[i][j - 1]) % 1000000007;
        }
      }
      System.out.print("끝");
      return dp[n][m];
    }
  }
}
