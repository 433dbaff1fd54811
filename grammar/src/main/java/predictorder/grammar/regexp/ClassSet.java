package predictorder.grammar.regexp;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The members of a class.
 *
 * @param strings those that are not one character long, as code points; only the {@code v} flag allows any
 * @param mayContainStrings the specification's cautious test, which looks at the syntax and not at the members
 */
record ClassSet(CodePointSet characters, Set<List<Integer>> strings, boolean mayContainStrings) {
    static ClassSet of(CodePointSet characters) {
        return new ClassSet(characters, Set.of(), false);
    }

    static ClassSet union(List<ClassSet> operands) {
        CodePointSet.Builder characters = new CodePointSet.Builder();
        Set<List<Integer>> strings = new LinkedHashSet<>();
        boolean mayContainStrings = false;
        for (ClassSet operand : operands) {
            characters.add(operand.characters);
            strings.addAll(operand.strings);
            mayContainStrings |= operand.mayContainStrings;
        }
        return new ClassSet(characters.build(), strings, mayContainStrings);
    }

    ClassSet intersection(ClassSet other) {
        Set<List<Integer>> common = new LinkedHashSet<>(strings);
        common.retainAll(other.strings);
        return new ClassSet(
                characters.without(other.characters.complement()),
                common,
                mayContainStrings && other.mayContainStrings);
    }

    ClassSet difference(ClassSet other) {
        Set<List<Integer>> rest = new LinkedHashSet<>(strings);
        rest.removeAll(other.strings);
        return new ClassSet(characters.without(other.characters), rest, mayContainStrings);
    }

    /** The longest member is tried first, so the empty string is tried after the single characters. */
    List<List<Integer>> longerStrings() {
        List<List<Integer>> longer = new ArrayList<>(strings);
        longer.remove(List.<Integer>of());
        longer.sort((one, other) -> other.size() - one.size());
        return longer;
    }
}
