package predictorder.analyzer.run.budget;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import predictorder.analyzer.report.Ending;

class BudgetTest {
    @Test
    void allowsExactlyItsSteps() {
        Budget budget = new Budget(100_000);
        for (int step = 0; step < 100_000; step++) {
            budget.tick();
        }
        assertEquals(Ending.LIMIT, assertThrows(Stop.class, budget::tick).ending());
    }

    @Test
    void aRequestedCheckpointCostsNothing() {
        Budget budget = new Budget(1_000);
        assertFalse(budget.tick());
        budget.requestCheckpoint();
        assertTrue(budget.tick());
        assertEquals(2, budget.spent());
    }

    @Test
    void refusesAHugeAllocationWhateverIsLeft() {
        Budget budget = new Budget(Long.MAX_VALUE / 4);
        assertThrows(Stop.class, () -> budget.allocate(Budget.LARGEST_ALLOCATION + 1));
    }
}
