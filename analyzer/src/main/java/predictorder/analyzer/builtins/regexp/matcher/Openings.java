package predictorder.analyzer.builtins.regexp.matcher;

import predictorder.grammar.regexp.CodePointSet;
import predictorder.grammar.regexp.Term;

/** What the matches of a term can begin with, so that the matcher need not try it everywhere. */
final class Openings {
    /** A longer prefix finds no fewer places, and makes the worst case of a search for it slower. */
    private static final int LONGEST_PREFIX = 8;

    private Openings() {}

    static boolean mayBeEmpty(Term term) {
        return addFirst(term, new CodePointSet.Builder());
    }

    /** The first code units of its matches, or {@link CodePointSet#ALL} if one may be empty. */
    static CodePointSet firstUnits(Term term) {
        CodePointSet.Builder first = new CodePointSet.Builder();
        return addFirst(term, first) ? CodePointSet.ALL : first.build();
    }

    /** True if the term may match without reading. */
    private static boolean addFirst(Term term, CodePointSet.Builder first) {
        if (term instanceof Term.Characters characters) {
            first.add(characters.set());
            if (characters.set().containsAnyOf(Character.MIN_SUPPLEMENTARY_CODE_POINT, Character.MAX_CODE_POINT)) {
                first.add(Character.MIN_HIGH_SURROGATE, Character.MAX_HIGH_SURROGATE);
            }
            return false;
        }
        if (term instanceof Term.Sequence sequence) {
            for (Term part : sequence.terms()) {
                if (!addFirst(part, first)) {
                    return false;
                }
            }
            return true;
        }
        if (term instanceof Term.Repetition repetition) {
            return addFirst(repetition.body(), first) || repetition.min() == 0;
        }
        if (term instanceof Term.Capture capture) {
            return addFirst(capture.body(), first);
        }
        if (term instanceof Term.Disjunction disjunction) {
            boolean mayBeEmpty = false;
            for (Term alternative : disjunction.alternatives()) {
                mayBeEmpty |= addFirst(alternative, first);
            }
            return mayBeEmpty;
        }
        if (term instanceof Term.Backreference) {
            first.add(CodePointSet.ALL);
        }
        return true;
    }

    /** Text that every match begins with. */
    static String prefix(Instruction[] code) {
        StringBuilder prefix = new StringBuilder();
        for (int i = 0; prefix.length() < LONGEST_PREFIX; i++) {
            if (code[i].operation == Instruction.LITERAL) {
                prefix.append((char) code[i].value);
            } else if (code[i].operation != Instruction.SAVE) {
                break;
            }
        }
        return prefix.toString();
    }
}
