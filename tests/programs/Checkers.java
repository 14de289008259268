// A right solution to the checkers exercise.

import java.util.Scanner;

public class Checkers {
    static char[][] board;

    static int numJumps(int row, int col) {
        int best = 0;
        for (int dr = -1; dr <= 1; dr += 2) {
            for (int dc = -1; dc <= 1; dc += 2) {
                int r = row + 2 * dr, c = col + 2 * dc;
                if (r < 0 || r > 7 || c < 0 || c > 7) continue;
                if (board[row + dr][col + dc] != 'x' || board[r][c] != 0) continue;
                board[row + dr][col + dc] = 0;
                best = Math.max(best, 1 + numJumps(r, c));
                board[row + dr][col + dc] = 'x';
            }
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            board = new char[8][8];
            int mine = in.nextInt(), theirs = in.nextInt();
            int row = in.nextInt(), col = in.nextInt();
            for (int i = 1; i < mine + theirs; i++) {
                board[in.nextInt()][in.nextInt()] = i < mine ? 'o' : 'x';
            }
            System.out.println("the number of jumps is " + numJumps(row, col));
        }
    }
}
