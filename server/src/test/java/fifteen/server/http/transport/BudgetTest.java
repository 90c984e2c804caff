package fifteen.server.http.transport;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BudgetTest {
  @Test
  void anAddressTakesAtMostHalfOfWhatTheOthersLeave() {
    var budget = new Budget(100, 100, 0);
    assertThat(takeAll(budget, "eve")).isEqualTo(50);
    assertThat(takeAll(budget, "mallory")).isEqualTo(25);
    assertThat(budget.tryTake("ana", 1)).isTrue();
  }

  @Test
  void whatIsReleasedCanBeTakenAgain() {
    var budget = new Budget(100, 10, 0);
    assertThat(takeAll(budget, "eve")).isEqualTo(10);
    budget.release("eve", 10);
    assertThat(takeAll(budget, "eve")).isEqualTo(10);
  }

  @Test
  void whenNothingIsFreeOnlyTheAssuredPartIsGiven() {
    assertThat(takeAll(new Budget(0, 100, 0), "ana")).isZero();
    assertThat(takeAll(new Budget(0, 100, 6), "ana")).isEqualTo(6);
  }

  private static int takeAll(Budget budget, String address) {
    int taken = 0;
    while (budget.tryTake(address, 1)) {
      taken++;
    }
    return taken;
  }
}
