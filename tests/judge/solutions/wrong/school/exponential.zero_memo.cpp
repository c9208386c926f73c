#include <cstring>
#include <vector>
using namespace std;
int memo[101][101];
bool wet[101][101];

int ways(int x, int y) {
  if (x == 0 || y == 0 || wet[x][y]) return 0;
  if (memo[x][y]) return memo[x][y];
  return memo[x][y] = (ways(x - 1, y) + ways(x, y - 1)) % 1000000007;
}

int solution(int m, int n, vector<vector<int>> puddles) {
  memset(memo, 0, sizeof memo);
  memset(wet, 0, sizeof wet);
  for (auto& p : puddles) wet[p[0]][p[1]] = true;
  memo[1][1] = 1;
  return ways(m, n);
}
