package predictorder.analyzer.interpreter.node;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Cell;
import predictorder.analyzer.interpreter.ClassConstructor;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.GlobalScope;
import predictorder.analyzer.interpreter.Jump;
import predictorder.analyzer.interpreter.Stmt;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.LanguageChange;
import predictorder.analyzer.value.PropertyCache;
import predictorder.analyzer.value.Refusals;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.grammar.scope.Binding;

/** The nodes that read and write variables. */
public final class Variables {
    private Variables() {}

    /** A variable that may be read before it is initialized. */
    abstract static class Named extends AssignmentTarget {
        final String name;
        final Site site;

        public Named(String name, Site site) {
            this.name = name;
            this.site = site;
        }

        final @Nullable Value load(Frame frame, Cell cell) {
            if (frame.interpreter.observer != null) {
                frame.interpreter.observer.readsVariable(cell, site);
            }
            return cell.read(frame);
        }

        final void save(Frame frame, Cell cell, Value value) {
            if (frame.interpreter.observer != null && cell.value != null) {
                frame.interpreter.observer.stores(cell, AccessLog.INNER, cell.value, value, site);
            }
            cell.write(frame, value);
        }

        final Thrown uninitialized(Frame frame) {
            frame.at(site);
            if (name.equals(Binding.THIS)) {
                return ClassConstructor.superNotCalled();
            }
            return Thrown.referenceError(
                    frame.interpreter.realm.has(LanguageChange.UNINITIALIZED_MESSAGE)
                            ? "Cannot access '" + name + "' before initialization"
                            : name + " is not defined");
        }
    }

    /** A slot of the frame that surely has a value: a temporary, or a variable after its declaration. */
    public static final class Local extends AssignmentTarget {
        public final int slot;

        public Local(int slot) {
            super(slot);
            this.slot = slot;
        }

        @Override
        public Value eval(Frame frame) {
            return (Value) frame.stateAt(slot);
        }

        @Override
        Value peek(Frame frame) {
            return eval(frame);
        }

        @Override
        void store(Frame frame, Value value) {
            frame.locals[slot] = value;
        }

        @Override
        public Expr assignment(Expr value) {
            return new SetLocal(slot, value);
        }
    }

    private static final class SetLocal extends Expr {
        private final int slot;
        private final Expr source;

        SetLocal(int slot, Expr source) {
            this.slot = slot;
            this.source = source;
        }

        @Override
        public Value eval(Frame frame) {
            Value value = source.operand(frame);
            frame.locals[slot] = value;
            return value;
        }

        @Override
        public @Nullable Jump exec(Frame frame) {
            frame.locals[slot] = source.operand(frame);
            return null;
        }
    }

    /** A slot of the frame, in code that may run before the variable's declaration. */
    public static final class EarlyLocal extends Named {
        private final int slot;

        public EarlyLocal(int slot, String name, Site site) {
            super(name, site);
            this.slot = slot;
        }

        @Override
        public Value eval(Frame frame) {
            if (frame.locals[slot] instanceof Value value) {
                return value;
            }
            throw uninitialized(frame);
        }

        @Override
        void store(Frame frame, Value value) {
            eval(frame);
            frame.locals[slot] = value;
        }
    }

    /** A variable in a cell. Only its declaration may store into it before it is initialized. */
    public abstract static class Shared extends Named {
        private final boolean declares;

        Shared(String name, Site site, boolean declares) {
            super(name, site);
            this.declares = declares;
        }

        abstract Cell cell(Frame frame);

        @Override
        final @Nullable Value peek(Frame frame) {
            return cell(frame).read(frame);
        }

        @Override
        final AccessLog.@Nullable Place counterIn(Frame frame) {
            return Counting.placeOf(cell(frame));
        }

        final Value read(Frame frame, Cell cell) {
            Value value = load(frame, cell);
            if (value == null) {
                throw uninitialized(frame);
            }
            return value;
        }

        @Override
        final void store(Frame frame, Value value) {
            Cell cell = cell(frame);
            if (!declares && cell.isUninitialized(frame)) {
                throw uninitialized(frame);
            }
            save(frame, cell, value);
        }
    }

    public static final class OwnCell extends Shared {
        private final int slot;

        public OwnCell(int slot, String name, Site site, boolean declares) {
            super(name, site, declares);
            this.slot = slot;
        }

        @Override
        Cell cell(Frame frame) {
            return frame.cellAt(slot);
        }

        @Override
        public Value eval(Frame frame) {
            return read(frame, frame.cellAt(slot));
        }
    }

    public static final class CapturedCell extends Shared {
        private final int index;

        public CapturedCell(int index, String name, Site site, boolean declares) {
            super(name, site, declares);
            this.index = index;
        }

        @Override
        Cell cell(Frame frame) {
            return frame.captured[index];
        }

        @Override
        public Value eval(Frame frame) {
            return read(frame, frame.captured[index]);
        }
    }

    /** A constant as the target of an assignment. Sloppy code may assign to a function's own name, to no effect. */
    public static final class ReadOnly extends AssignmentTarget {
        private final AssignmentTarget variable;
        private final boolean throwing;
        private final Site site;

        public ReadOnly(AssignmentTarget variable, boolean throwing, Site site) {
            this.variable = variable;
            this.throwing = throwing;
            this.site = site;
        }

        @Override
        public Value eval(Frame frame) {
            return variable.eval(frame);
        }

        @Override
        void store(Frame frame, Value value) {
            variable.eval(frame);
            if (throwing) {
                frame.at(site);
                throw constantAssigned();
            }
        }
    }

    private static Thrown constantAssigned() {
        return Thrown.typeError("Assignment to constant variable.");
    }

    /** A name that no function or module declares. */
    public static final class Global extends Named {
        private final JsString key;
        private final boolean strict;
        private final boolean declares;
        private final PropertyCache reads;
        private final PropertyCache writes;
        private @Nullable GlobalScope scopeOfCell;
        private @Nullable Cell cell;

        public Global(JsString key, Site site, boolean strict, boolean declares) {
            super(key.toStr(), site);
            this.key = key;
            this.strict = strict;
            this.declares = declares;
            this.reads = new PropertyCache(key);
            this.writes = new PropertyCache(key);
        }

        @Override
        @Nullable
        Value peek(Frame frame) {
            Cell declared = lexical(frame);
            return declared == null ? null : declared.read(frame);
        }

        @Override
        AccessLog.@Nullable Place counterIn(Frame frame) {
            return frame.interpreter.globals.isConstant(name) ? null : Counting.placeOf(lexical(frame));
        }

        private @Nullable Cell lexical(Frame frame) {
            GlobalScope globals = frame.interpreter.globals;
            if (cell == null || scopeOfCell != globals) {
                cell = globals.lexical(name);
                scopeOfCell = cell == null ? null : globals;
            }
            return cell;
        }

        @Override
        public Value eval(Frame frame) {
            Value value = probe(frame);
            if (value.isUndefined() && cell == null && !frame.realm().global.has(key)) {
                return frame.interpreter.globals.undeclared(key);
            }
            return value;
        }

        @Override
        Value probe(Frame frame) {
            Cell declared = lexical(frame);
            if (declared == null) {
                frame.at(site);
                return reads.get(frame.realm().global);
            }
            Value value = load(frame, declared);
            if (value == null) {
                throw uninitialized(frame);
            }
            return value;
        }

        @Override
        void store(Frame frame, Value value) {
            Cell declared = lexical(frame);
            GlobalScope globals = frame.interpreter.globals;
            frame.at(site);
            if (declared != null) {
                if (!declares && declared.isUninitialized(frame)) {
                    throw uninitialized(frame);
                } else if (!declares && globals.isConstant(name)) {
                    throw constantAssigned();
                }
                save(frame, declared, value);
                return;
            }
            JsObject global = frame.realm().global;
            if (strict && !global.has(key) && !frame.interpreter.run.options.assumeDefined()) {
                throw globals.notAssignable(name);
            }
            Accesses.announceStore(frame, global, key, value);
            if (!writes.set(global, value) && strict) {
                throw Refusals.assignment(global, key);
            }
        }

        @Override
        boolean delete(Frame frame) {
            return lexical(frame) == null && frame.realm().global.delete(key);
        }
    }

    /** Gives slots fresh cells: empty ones, or ones that start with what the slot or its last cell held. */
    public static final class NewCells extends Stmt {
        private final int[] slots;
        private final boolean keepValues;

        public NewCells(int[] slots, boolean keepValues) {
            this.slots = slots;
            this.keepValues = keepValues;
        }

        @Override
        public @Nullable Jump exec(Frame frame) {
            frame.interpreter.budget.charge(slots.length);
            for (int slot : slots) {
                Object old = keepValues ? frame.locals[slot] : null;
                frame.locals[slot] = new Cell(old instanceof Cell cell ? cell.read(frame) : (Value) old);
            }
            return null;
        }
    }

    /** Sets slots to undefined, or with null to not yet initialized. */
    public static final class Reset extends Stmt {
        private final int[] slots;
        private final @Nullable Value value;

        public Reset(int[] slots, @Nullable Value value) {
            this.slots = slots;
            this.value = value;
        }

        @Override
        public @Nullable Jump exec(Frame frame) {
            for (int slot : slots) {
                frame.locals[slot] = value;
            }
            return null;
        }
    }
}
