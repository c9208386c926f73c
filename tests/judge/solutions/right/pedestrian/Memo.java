class Memo {
  static int[][] map;
  static Integer[][][] memo;

  static int solution(int m, int n, int[][] cityMap) {
    map = cityMap;
    memo = new Integer[2][m][n];
    return go(0, 0, 0);
  }

  static int go(int r, int c, int dir) {
    if (r == map.length || c == map[0].length || map[r][c] == 1) return 0;
    if (r == map.length - 1 && c == map[0].length - 1) return 1;
    if (memo[dir][r][c] != null) return memo[dir][r][c];
    int sum = 0;
    if (map[r][c] == 0 || dir == 0) sum += go(r, c + 1, 0);
    if (map[r][c] == 0 || dir == 1) sum += go(r + 1, c, 1);
    return memo[dir][r][c] = sum % 20170805;
  }
}
