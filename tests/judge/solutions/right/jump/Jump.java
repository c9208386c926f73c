package baekjoon;

import java.io.*;

public class BOJ_1890_점프 {
  public static void main(String[] args) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    int n = Integer.parseInt(br.readLine());
    long[][] dp = new long[n + 9][n + 9];
    dp[0][0] = 1;
    for (int i = 0; i < n; i++) {
      String[] line = br.readLine().split(" ");
      for (int j = 0; j < n; j++) {
        int k = Integer.parseInt(line[j]);
        if (k == 0) continue;
        dp[i + k][j] += dp[i][j];
        dp[i][j + k] += dp[i][j];
      }
    }
    System.out.println(dp[n - 1][n - 1]);
  }
}
