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
    void countsChargesOfAnySizeExactly() {
        Budget budget = new Budget(1L << 40);
        budget.charge(3);
        budget.charge(Integer.MAX_VALUE);
        budget.chargeOverhead(1L << 35);
        budget.countSkippedWork(1L << 60);
        assertEquals(3L + Integer.MAX_VALUE + (1L << 35), budget.spent());
        assertEquals(3L + Integer.MAX_VALUE + (1L << 60), budget.work());
        assertThrows(Stop.class, () -> budget.charge(Long.MAX_VALUE));
        assertEquals(0, budget.remaining());
    }

    @Test
    void refusesAHugeAllocationWhateverIsLeft() {
        Budget budget = new Budget(Long.MAX_VALUE / 4);
        assertThrows(Stop.class, () -> budget.allocate(Budget.LARGEST_ALLOCATION + 1));
    }
}
