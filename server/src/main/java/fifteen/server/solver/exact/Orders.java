package fifteen.server.solver.exact;

/**
 * Numbers the orders in which a group's tiles can be met when reading the board; 0 is ascending. A
 * sideways slide keeps the order, and one up or down carries a tile past a few others.
 */
final class Orders {
  private final int tiles;
  private final int count;
  private final char[][] carried;

  Orders(int tiles) {
    this.tiles = tiles;
    int factorial = 1;
    for (int n = 2; n <= tiles; n++) {
      factorial *= n;
    }
    count = factorial;
    carried = new char[tiles * tiles][count];
    for (int order = 0; order < count; order++) {
      int[] sequence = sequence(order);
      for (int place = 0; place < tiles; place++) {
        carried[place * tiles + place][order] = (char) order;
        if (place > 0) {
          char swapped = (char) number(swap(sequence, place - 1, place));
          carried[place * tiles + place - 1][order] = swapped;
          carried[(place - 1) * tiles + place][order] = swapped;
        }
      }
    }
    for (int span = 2; span < tiles; span++) {
      for (int low = 0; low + span < tiles; low++) {
        compose(low, low + 1, low + span);
        compose(low + span, low + span - 1, low);
      }
    }
  }

  int count() {
    return count;
  }

  /** For each order, the order once the tile at place {@code from} is carried to {@code to}. */
  char[] carry(int from, int to) {
    return carried[from * tiles + to];
  }

  /** The rank of distinct values among their permutations. */
  static int number(int[] sequence) {
    int order = 0;
    for (int i = 0; i < sequence.length; i++) {
      order *= sequence.length - i;
      for (int later = i + 1; later < sequence.length; later++) {
        order += sequence[later] < sequence[i] ? 1 : 0;
      }
    }
    return order;
  }

  private int[] sequence(int order) {
    int[] sequence = new int[tiles];
    int rest = order;
    for (int i = tiles - 1; i >= 0; i--) {
      sequence[i] = rest % (tiles - i);
      rest /= tiles - i;
      for (int later = i + 1; later < tiles; later++) {
        sequence[later] += sequence[later] >= sequence[i] ? 1 : 0;
      }
    }
    return sequence;
  }

  private void compose(int from, int via, int to) {
    for (int order = 0; order < count; order++) {
      carry(from, to)[order] = carry(via, to)[carry(from, via)[order]];
    }
  }

  private static int[] swap(int[] sequence, int a, int b) {
    int[] swapped = sequence.clone();
    swapped[a] = sequence[b];
    swapped[b] = sequence[a];
    return swapped;
  }
}
