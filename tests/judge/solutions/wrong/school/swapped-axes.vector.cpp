#include <vector>
using namespace std;

int solution(int m, int n, vector<vector<int>> puddles) {
  bool wet[101][101] = {};
  for (auto& p : puddles) wet[p[0]][p[1]] = true;
  vector<int> row(m + 1);
  row[1] = 1;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++) row[j] = wet[i][j] ? 0 : (row[j] + row[j - 1]) % 1000000007;
  return row[m];
}
