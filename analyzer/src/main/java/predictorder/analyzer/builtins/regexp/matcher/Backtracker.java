package predictorder.analyzer.builtins.regexp.matcher;

import static predictorder.analyzer.builtins.regexp.matcher.Instruction.NONE;
import static predictorder.analyzer.builtins.regexp.matcher.Subject.FAILED;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Budget;
import predictorder.analyzer.run.budget.Stop;
import predictorder.grammar.regexp.CodePointSet;
import predictorder.grammar.regexp.Term;

/** One search. The ways not yet tried, and how to undo each change of a register, are kept on a stack of its own. */
final class Backtracker {
    /** Effort is counted in characters passed over. */
    private static final int EFFORT_PER_INSTRUCTION = 2;

    private static final int EFFORT_PER_STEP = 8;
    private static final int EFFORT_PER_PAYMENT = 1 << 15;

    /** Past this effort for each character, a search is going over the same ground, and a memo pays off. */
    private static final int EFFORT_BEFORE_MEMO = 256;

    /**
     * An entry is a kind and two numbers. A kind that is not negative is the address of a run, with its end and then
     * its shortest end if it is greedy, or how many more characters it may read if it is lazy.
     */
    private static final int ENTRY = 3;

    /** A register and its earlier value. */
    private static final int UNDO = -1;

    /** A position and the address to go on from. */
    private static final int CHOICE = -2;

    /** A position and the number of a loop, which has failed there once this entry is reached. */
    private static final int ATTEMPT = -3;

    /** V8 throws a RangeError at 64 MB, at a point that depends on its own code, so we stop well before. */
    private static final int LARGEST_STACK = (32 << 20) / Integer.BYTES;

    private final RegExpProgram program;
    private final Instruction[] code;
    private final String input;
    private final Subject subject;
    private final Budget budget;
    private final int[] registers;
    private int[] stack = new int[8 * ENTRY];
    private int height;
    private int position;
    private long effort;
    private long paidEffort;
    private @Nullable FailureMemo memo;

    Backtracker(RegExpProgram program, String input, Budget budget) {
        this.program = program;
        this.code = program.code;
        this.input = input;
        this.subject = new Subject(input);
        this.budget = budget;
        this.registers = new int[program.registerCount];
        this.effort = (long) EFFORT_PER_STEP + registers.length;
        Arrays.fill(registers, NONE);
    }

    int @Nullable [] search(int from, boolean sticky) {
        // V8 steps back to the start of a pair, and after that also tries between its halves, where no character fits.
        int start = program.tree.unicode() && subject.splitsPair(from) ? from - 1 : from;
        boolean found =
                (sticky || program.anchored) ? matchesAt(start) || (start < from && matchesAt(from)) : scan(start);
        pay();
        if (memo != null) {
            budget.countSkippedWork(memo.skipped / EFFORT_PER_STEP);
        }
        int ranges = 2 * program.tree.captureCount() + 2;
        return !found ? null : ranges == registers.length ? registers : Arrays.copyOf(registers, ranges);
    }

    private boolean scan(int from) {
        int start = from;
        while (true) {
            int opening = subject.nextOpening(program, start);
            effort += (opening == FAILED ? input.length() : opening) - start;
            if (opening == FAILED || matchesAt(opening)) {
                return opening != FAILED;
            }
            start = opening + 1;
        }
    }

    private void pay() {
        long steps = (effort - paidEffort) / EFFORT_PER_STEP;
        paidEffort += steps * EFFORT_PER_STEP;
        budget.charge(steps);
    }

    private boolean matchesAt(int start) {
        position = start;
        int address = 0;
        while (address != FAILED) {
            Instruction instruction = code[address];
            if (instruction.operation == Instruction.MATCH) {
                registers[0] = start;
                registers[1] = position;
                return true;
            }
            effort += EFFORT_PER_INSTRUCTION;
            if (effort - paidEffort > EFFORT_PER_PAYMENT) {
                pay();
                if (memo == null && effort / EFFORT_BEFORE_MEMO > input.length()) {
                    memo = new FailureMemo(program.memoizedLoops, input.length() + 1, budget);
                }
            }
            address = execute(instruction, address + 1);
            if (address == FAILED) {
                address = backtrack();
            }
        }
        return false;
    }

    /** Gives the address to go on from, or fails. */
    private int execute(Instruction instruction, int next) {
        return switch (instruction.operation) {
            case Instruction.LITERAL ->
                position < input.length() && input.charAt(position++) == instruction.value ? next : FAILED;
            case Instruction.CHARACTER -> moveTo(subject.readCharacter(instruction, position), next);
            case Instruction.RUN -> startRun(instruction, next);
            case Instruction.FORK -> mayOpen(instruction) ? choose(next, instruction.target) : instruction.target;
            case Instruction.JUMP -> instruction.target;
            case Instruction.LOOP -> loop(instruction, next);
            case Instruction.END_ROUND -> endRound(instruction);
            case Instruction.RESET_COUNTER -> set(instruction.counter, 0, next);
            case Instruction.SAVE -> set(instruction.register, position, next);
            case Instruction.CLEAR -> clear(instruction, next);
            case Instruction.AT_START -> position == 0 || subject.has(position - 1, instruction.set) ? next : FAILED;
            case Instruction.AT_END ->
                position == input.length() || subject.has(position, instruction.set) ? next : FAILED;
            case Instruction.WORD_BOUNDARY -> isBoundary(instruction.set) == instruction.negated ? FAILED : next;
            case Instruction.BACKREFERENCE -> backreference(instruction, next);
            case Instruction.LOOK -> look(instruction, next);
            default -> instruction.negated ? refuteLook(instruction) : confirmLook(instruction, next);
        };
    }

    /** Takes up the latest way not yet tried, and gives its address. Fails if there is none. */
    private int backtrack() {
        while (height > 0) {
            height -= ENTRY;
            int kind = stack[height];
            int first = stack[height + 1];
            int second = stack[height + 2];
            if (kind == UNDO) {
                registers[first] = second;
            } else if (kind == CHOICE) {
                position = first;
                return second;
            } else if (kind >= 0) {
                if (code[kind].greedy ? shortenRun(kind, first, second) : lengthenRun(kind, first, second)) {
                    return kind + 1;
                }
            } else if (memo != null) {
                memo.failed(second, first, effort);
            }
        }
        return FAILED;
    }

    private void push(int kind, int first, int second) {
        if (height == stack.length) {
            grow();
        }
        stack[height] = kind;
        stack[height + 1] = first;
        stack[height + 2] = second;
        height += ENTRY;
    }

    private void grow() {
        if (2 * height > LARGEST_STACK) {
            throw Stop.limit(Phrase.of("library.regexp-too-deep"));
        }
        budget.chargeOverhead(2L * height * Integer.BYTES / Budget.BYTES_PER_STEP);
        stack = Arrays.copyOf(stack, 2 * height);
    }

    private int moveTo(int reached, int next) {
        position = reached;
        return reached == FAILED ? FAILED : next;
    }

    private int choose(int first, int second) {
        push(CHOICE, position, second);
        return first;
    }

    private int set(int register, int value, int next) {
        push(UNDO, register, registers[register]);
        registers[register] = value;
        return next;
    }

    private int clear(Instruction clear, int next) {
        effort += clear.max - clear.min;
        for (int register = clear.min; register <= clear.max; register++) {
            if (registers[register] != NONE) {
                set(register, NONE, next);
            }
        }
        return next;
    }

    private boolean mayOpen(Instruction guarded) {
        return guarded.set == CodePointSet.ALL || subject.has(position, guarded.set);
    }

    private boolean isBoundary(CodePointSet word) {
        return subject.has(position - 1, word) != subject.has(position, word);
    }

    private int startRun(Instruction run, int next) {
        int shortest = subject.readRun(run, position, run.min);
        effort += shortest - position;
        if (subject.countCharacters(run, position, shortest) < run.min) {
            return FAILED;
        }
        position = run.greedy ? subject.readRun(run, shortest, run.max - run.min) : shortest;
        effort += position - shortest;
        if (run.greedy ? position > shortest : run.max > run.min) {
            push(next - 1, position, run.greedy ? shortest : run.max - run.min);
        }
        return next;
    }

    private boolean shortenRun(int address, int end, int shortest) {
        position = code[address].byCodePoints && subject.splitsPair(end - 1) ? end - 2 : end - 1;
        Instruction following = code[address + 1];
        if (following.operation == Instruction.LITERAL) {
            while (position > shortest && input.charAt(position) != following.value) {
                position--;
            }
            effort += end - position;
        }
        if (position > shortest) {
            push(address, position, shortest);
        }
        return true;
    }

    private boolean lengthenRun(int address, int end, int allowed) {
        position = subject.readCharacter(code[address], end);
        if (position != FAILED && allowed > 1) {
            push(address, position, allowed - 1);
        }
        return position != FAILED;
    }

    private int loop(Instruction loop, int body) {
        if (loop.counter != NONE && registers[loop.counter] < loop.min) {
            return body;
        }
        if (memo != null && loop.value != NONE) {
            if (!memo.begin(loop.value, position, effort)) {
                return FAILED;
            }
            push(ATTEMPT, position, loop.value);
        }
        if ((loop.counter != NONE && registers[loop.counter] == loop.max) || !mayOpen(loop)) {
            return loop.target;
        }
        return loop.greedy ? choose(body, loop.target) : choose(loop.target, body);
    }

    private int endRound(Instruction end) {
        boolean required = end.counter != NONE && registers[end.counter] < end.min;
        if (!required && end.register != NONE && registers[end.register] == position) {
            return FAILED;
        }
        boolean counts = required || (end.counter != NONE && end.max != Term.UNBOUNDED);
        return counts ? set(end.counter, registers[end.counter] + 1, end.target) : end.target;
    }

    private int backreference(Instruction reference, int next) {
        int start = registers[reference.register];
        int end = registers[reference.register + 1];
        int length = start == NONE || end == NONE ? 0 : end - start;
        effort += Math.min(length, reference.backward ? position : input.length() - position);
        return moveTo(subject.readAgain(reference, Math.max(start, 0), length, position), next);
    }

    /** Its registers need no undoing: nothing backtracks into a lookaround that has ended. */
    private int look(Instruction look, int body) {
        registers[look.register] = height;
        registers[look.register + 1] = position;
        return look.negated ? choose(body, look.target) : body;
    }

    /** Drops the other ways through the body, but keeps the means to undo its captures. */
    private int confirmLook(Instruction end, int next) {
        int top = height;
        height = registers[end.register];
        effort += (top - height) / ENTRY;
        for (int entry = height; entry < top; entry += ENTRY) {
            if (stack[entry] == UNDO) {
                push(UNDO, stack[entry + 1], stack[entry + 2]);
            }
        }
        return moveTo(registers[end.register + 1], next);
    }

    private int refuteLook(Instruction end) {
        while (height > registers[end.register]) {
            height -= ENTRY;
            if (stack[height] == UNDO) {
                registers[stack[height + 1]] = stack[height + 2];
            }
        }
        return FAILED;
    }
}
