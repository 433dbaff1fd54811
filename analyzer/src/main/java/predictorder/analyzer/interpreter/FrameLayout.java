package predictorder.analyzer.interpreter;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.state.Constant;
import predictorder.grammar.scope.Binding;
import predictorder.grammar.scope.FunctionScope;
import predictorder.grammar.scope.Scope;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Goal;

/** Where the frames of one function keep each variable: in a slot, in a cell in a slot, or in a captured cell. */
public final class FrameLayout implements Constant {
    private final Code code;

    /** A slot, or the complement of an index among the captured cells. */
    private final Map<Binding, Integer> locations = new HashMap<>();

    private int size;

    public FrameLayout(Code code, int parameterCount) {
        this.code = code;
        this.size = parameterCount;
        int index = 0;
        for (Binding binding : code.scope.captures()) {
            locations.put(binding, ~index++);
        }
    }

    public int size() {
        return size;
    }

    public int newSlot() {
        return size++;
    }

    public void place(Binding binding, int slot) {
        locations.put(binding, slot);
    }

    /** A slot, or for a variable of an enclosing function the complement of its index among the captured cells. */
    public int locationOf(Binding binding) {
        Integer location = locations.get(binding);
        if (location == null) {
            location = newSlot();
            locations.put(binding, location);
        }
        return location;
    }

    /** The slots from the given one on, less those for variables of the scope and of the scopes around it. */
    public int[] slotsInside(Scope scope, int first) {
        BitSet inside = new BitSet();
        inside.set(first, size);
        for (Map.Entry<Binding, Integer> entry : locations.entrySet()) {
            Scope above = entry.getKey().scope().parent();
            while (above != null && above != scope) {
                above = above.parent();
            }
            if (above == null && entry.getValue() >= first) {
                inside.clear(entry.getValue());
            }
        }
        int[] slots = new int[inside.cardinality()];
        for (int i = 0; i < slots.length; i++) {
            slots[i] = inside.nextSetBit(i == 0 ? 0 : slots[i - 1] + 1);
        }
        return slots;
    }

    /** The variable at a location; null for a temporary. */
    public @Nullable String nameAt(int location) {
        for (Map.Entry<Binding, Integer> entry : locations.entrySet()) {
            if (entry.getValue() == location) {
                return entry.getKey().name();
            }
        }
        return null;
    }

    /** Other modules may import any variable of a module, and {@code super()} binds {@code this} in its cell. */
    public boolean isInCell(Binding binding) {
        return binding.isCaptured()
                || (code.is(Goal.MODULE) && binding.scope() == code.scope.variables())
                || (code.kind == Expression.FunctionKind.DERIVED_CONSTRUCTOR
                        && binding.name().equals(Binding.THIS));
    }

    /** The locations of what an inner function captures. */
    public int[] sourcesFor(FunctionScope inner) {
        int[] sources = new int[inner.captures().size()];
        int index = 0;
        for (Binding binding : inner.captures()) {
            sources[index++] = locationOf(binding);
        }
        return sources;
    }

    public static Cell[] capture(Frame frame, int[] sources) {
        if (sources.length == 0) {
            return Cell.NONE;
        }
        Cell[] cells = new Cell[sources.length];
        for (int i = 0; i < sources.length; i++) {
            cells[i] = cellAt(frame, sources[i]);
        }
        return cells;
    }

    static Cell cellAt(Frame frame, int location) {
        return location >= 0 ? frame.cellAt(location) : frame.captured[~location];
    }
}
