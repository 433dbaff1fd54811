package predictorder.analyzer.builtins.regexp.matcher;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import predictorder.grammar.regexp.CodePointSet;
import predictorder.grammar.regexp.RegExpTree;
import predictorder.grammar.regexp.Term;

/** Turns a tree into instructions that behave as https://tc39.es/ecma262/#sec-pattern-semantics says. */
final class RegExpCompiler {
    int registerCount;
    int memoizedLoops;

    private final RegExpTree tree;
    private final List<Instruction> code = new ArrayList<>();

    /** Whether the nearest lookaround is a lookbehind, which matches from right to left. */
    private boolean backward;

    /** Whether what can follow depends on more than the position, as it does inside a counted loop. */
    private boolean dependsOnRegisters;

    RegExpCompiler(RegExpTree tree) {
        this.tree = tree;
        this.registerCount = 2 * tree.captureCount() + 2;
        this.dependsOnRegisters = tree.uses(RegExpTree.Feature.BACKREFERENCES);
    }

    Instruction[] compile() {
        compile(tree.body());
        emit(Instruction.MATCH);
        return code.toArray(new Instruction[0]);
    }

    private Instruction emit(int operation) {
        Instruction instruction = new Instruction(operation);
        instruction.backward = backward;
        code.add(instruction);
        return instruction;
    }

    private void compile(Term term) {
        if (term instanceof Term.Characters characters) {
            compileCharacters(characters.set());
        } else if (term instanceof Term.Sequence sequence) {
            List<Term> terms = sequence.terms();
            for (int i = 0; i < terms.size(); i++) {
                compile(terms.get(backward ? terms.size() - 1 - i : i));
            }
        } else if (term instanceof Term.Repetition repetition) {
            compileRepetition(repetition);
        } else if (term instanceof Term.Capture capture) {
            emit(Instruction.SAVE).register = 2 * capture.number() + (backward ? 1 : 0);
            compile(capture.body());
            emit(Instruction.SAVE).register = 2 * capture.number() + (backward ? 0 : 1);
        } else if (term instanceof Term.Anchor anchor) {
            emit(anchor.atEnd() ? Instruction.AT_END : Instruction.AT_START).set =
                    anchor.multiline() ? CodePointSet.LINE_TERMINATORS : CodePointSet.NONE;
        } else if (term instanceof Term.Disjunction disjunction) {
            compileDisjunction(disjunction.alternatives());
        } else if (term instanceof Term.WordBoundary boundary) {
            Instruction test = emit(Instruction.WORD_BOUNDARY);
            test.set = boundary.word();
            test.negated = boundary.negated();
        } else if (term instanceof Term.Lookaround lookaround) {
            compileLookaround(lookaround);
        } else {
            compileBackreference((Term.Backreference) term);
        }
    }

    private void compileCharacters(CodePointSet set) {
        if (set.single() >= 0 && !backward && !needsCodePoints(set)) {
            emit(Instruction.LITERAL).value = set.single();
        } else {
            emitReading(Instruction.CHARACTER, set);
        }
    }

    private Instruction emitReading(int operation, CodePointSet set) {
        Instruction reading = emit(operation);
        reading.set = set;
        reading.byCodePoints = needsCodePoints(set);
        return reading;
    }

    private boolean needsCodePoints(CodePointSet set) {
        return tree.unicode()
                && (set.containsAnyOf(Character.MIN_SURROGATE, Character.MAX_SURROGATE)
                        || set.containsAnyOf(Character.MIN_SUPPLEMENTARY_CODE_POINT, Character.MAX_CODE_POINT));
    }

    private CodePointSet guardOf(Term term) {
        return backward ? CodePointSet.ALL : Openings.firstUnits(term);
    }

    private void compileDisjunction(List<Term> alternatives) {
        List<Instruction> exits = new ArrayList<>();
        for (Term alternative : alternatives.subList(0, alternatives.size() - 1)) {
            Instruction fork = emit(Instruction.FORK);
            fork.set = guardOf(alternative);
            compile(alternative);
            exits.add(emit(Instruction.JUMP));
            fork.target = code.size();
        }
        compile(alternatives.get(alternatives.size() - 1));
        for (Instruction exit : exits) {
            exit.target = code.size();
        }
    }

    private void compileRepetition(Term.Repetition repetition) {
        if (repetition.body() instanceof Term.Characters characters && !backward) {
            bound(emitReading(Instruction.RUN, characters.set()), repetition);
        } else {
            compileLoop(repetition);
        }
    }

    private static void bound(Instruction instruction, Term.Repetition repetition) {
        instruction.min = repetition.min();
        instruction.max = repetition.max();
        instruction.greedy = repetition.greedy();
    }

    /** https://tc39.es/ecma262/#sec-runtime-semantics-repeatmatcher-abstract-operation */
    private void compileLoop(Term.Repetition repetition) {
        boolean mayBeEmpty = Openings.mayBeEmpty(repetition.body());
        boolean unbounded = repetition.max() == Term.UNBOUNDED;
        boolean optional = repetition.min() == 0 && repetition.max() == 1;
        boolean startsInBody = unbounded && repetition.min() == 1 && !mayBeEmpty;
        boolean counts = !optional && !startsInBody && !(unbounded && repetition.min() == 0);
        int counter = counts ? registerCount++ : Instruction.NONE;
        int roundStart = mayBeEmpty ? registerCount++ : Instruction.NONE;
        if (counts) {
            emit(Instruction.RESET_COUNTER).counter = counter;
        } else if (startsInBody) {
            emit(Instruction.JUMP).target = code.size() + 1;
        }
        int head = code.size();
        Instruction loop = emit(Instruction.LOOP);
        bound(loop, repetition);
        loop.counter = counter;
        loop.set = guardOf(repetition.body());
        loop.value = unbounded && !dependsOnRegisters ? memoizedLoops++ : Instruction.NONE;
        if (mayBeEmpty) {
            emit(Instruction.SAVE).register = roundStart;
        }
        compileRound(repetition, counts || mayBeEmpty);
        Instruction end = emit(Instruction.END_ROUND);
        bound(end, repetition);
        end.counter = counter;
        end.register = roundStart;
        end.target = optional ? code.size() : head;
        loop.target = code.size();
    }

    private void compileRound(Term.Repetition repetition, boolean hasRegisters) {
        if (repetition.firstCapture() <= repetition.lastCapture() && repetition.max() > 1) {
            Instruction clear = emit(Instruction.CLEAR);
            clear.min = 2 * repetition.firstCapture();
            clear.max = 2 * repetition.lastCapture() + 1;
        }
        compileNested(repetition.body(), backward, hasRegisters);
    }

    private void compileNested(Term body, boolean bodyIsBackward, boolean hasRegisters) {
        boolean outerIsBackward = backward;
        boolean outerDepends = dependsOnRegisters;
        backward = bodyIsBackward;
        dependsOnRegisters |= hasRegisters;
        compile(body);
        backward = outerIsBackward;
        dependsOnRegisters = outerDepends;
    }

    private void compileLookaround(Term.Lookaround lookaround) {
        Instruction look = emit(Instruction.LOOK);
        look.register = registerCount;
        look.negated = lookaround.negated();
        registerCount += 2;
        compileNested(lookaround.body(), lookaround.behind(), true);
        Instruction end = emit(Instruction.END_LOOK);
        end.register = look.register;
        end.negated = look.negated;
        look.target = code.size();
    }

    /** Of the groups that share a name at most one is set, and a reference to the others reads nothing. */
    private void compileBackreference(Term.Backreference reference) {
        List<Integer> groups = reference.name() == null
                ? List.of(reference.number())
                : Objects.requireNonNull(tree.groupsByName().get(reference.name()));
        for (int group : groups) {
            Instruction reading = emit(Instruction.BACKREFERENCE);
            reading.register = 2 * group;
            reading.ignoreCase = reference.ignoreCase();
            reading.byCodePoints = tree.unicode();
        }
    }
}
