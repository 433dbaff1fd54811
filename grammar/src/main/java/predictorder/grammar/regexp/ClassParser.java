package predictorder.grammar.regexp;

import static predictorder.grammar.regexp.PatternScanner.END;
import static predictorder.grammar.regexp.PatternScanner.isOneOf;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.regexp.RegExpTree.Feature;

/**
 * Reads character classes and class escapes. Under {@code i} each operand is widened to every case as it is read, after
 * which plain operations on sets give what the specification asks for.
 */
final class ClassParser {
    private static final CodePointSet DIGITS = CodePointSet.range('0', '9');
    private static final CodePointSet WORD = new CodePointSet('0', '9' + 1, 'A', 'Z' + 1, '_', '_' + 1, 'a', 'z' + 1);
    private static final CodePointSet SPACES = new CodePointSet(
            '\t', '\r' + 1, ' ', ' ' + 1, 0xA0, 0xA1, 0x1680, 0x1681, 0x2000, 0x200B, 0x2028, 0x202A, 0x202F, 0x2030,
            0x205F, 0x2060, 0x3000, 0x3001, 0xFEFF, 0xFF00);
    private static final int NOT_A_CHARACTER = -2;

    /** The {@code i} flag at the current position. */
    boolean ignoreCase;

    private final PatternScanner text;
    private final Nesting nesting;

    /** What the last operand was, if it can be an end of a range. */
    private int lastCharacter;

    ClassParser(PatternScanner text, Nesting nesting) {
        this.text = text;
        this.nesting = nesting;
    }

    CodePointSet word() {
        return inEveryCase(WORD);
    }

    Term literal(int character) {
        return new Term.Characters(inEveryCase(CodePointSet.range(character, character)));
    }

    private CodePointSet inEveryCase(CodePointSet set) {
        if (!ignoreCase) {
            return set;
        }
        if (set.containsAnyOf(128, Character.MAX_CODE_POINT)) {
            text.features.add(Feature.CASE_TABLES);
        }
        return LetterCase.inEveryCase(set, text.unicode);
    }

    Term termOf(ClassSet members) {
        Term single = new Term.Characters(members.characters());
        if (members.strings().isEmpty()) {
            return single;
        }
        List<Term> alternatives = new ArrayList<>();
        for (List<Integer> string : members.longerStrings()) {
            List<Term> characters = new ArrayList<>();
            string.forEach(character -> characters.add(literal(character)));
            alternatives.add(new Term.Sequence(characters));
        }
        alternatives.add(single);
        if (members.strings().contains(List.<Integer>of())) {
            alternatives.add(new Term.Sequence(List.of()));
        }
        return new Term.Disjunction(alternatives);
    }

    /** CharacterClassEscape, read from after the backslash. Null if the escape is of another kind. */
    @Nullable
    ClassSet classEscape(boolean inClass) {
        if (!isOneOf(text.peek(), text.unicode ? "dDsSwWpP" : "dDsSwW")) {
            return null;
        }
        int letter = text.next();
        boolean negated = letter < 'a';
        if (letter == 'p' || letter == 'P') {
            return property(negated, inClass);
        }
        CodePointSet set = isOneOf(letter, "dD") ? DIGITS : isOneOf(letter, "sS") ? SPACES : word();
        return ClassSet.of(negated ? set.complement() : set);
    }

    private ClassSet property(boolean negated, boolean inClass) {
        String name = UnicodeProperties.shortened(text.propertyName());
        text.properties.add(name);
        CodePointSet set = UnicodeProperties.characters(name);
        if (set == null) {
            List<List<Integer>> strings = text.unicodeSets && !negated ? UnicodeProperties.strings(name) : List.of();
            if (strings.isEmpty()) {
                throw text.invalid(inClass ? "Invalid property name in character class" : "Invalid property name");
            }
            text.features.add(Feature.PROPERTIES_OF_STRINGS);
            return setOf(strings);
        }
        if (negated && text.unicodeSets) {
            noteSetOperation();
            return ClassSet.of(inEveryCase(set).complement());
        }
        return ClassSet.of(inEveryCase(negated ? set.complement() : set));
    }

    private void noteSetOperation() {
        if (ignoreCase) {
            text.features.add(Feature.CASELESS_SET_OPERATIONS);
        }
    }

    /** CharacterClass, read from after the {@code [}. */
    ClassSet characterClass() {
        nesting.enter();
        boolean negated = text.skip("^");
        ClassSet members = text.unicodeSets ? setExpression() : ranges();
        if (!text.skip("]")) {
            throw text.invalid("Unterminated character class");
        }
        if (negated && members.mayContainStrings()) {
            throw text.invalid("Negated character class may contain strings");
        }
        nesting.leave();
        return negated ? ClassSet.of(members.characters().complement()) : members;
    }

    private boolean hasMore() {
        return text.peek() != END && text.peek() != ']';
    }

    private ClassSet ranges() {
        CodePointSet.Builder members = new CodePointSet.Builder();
        while (hasMore()) {
            members.add(classAtom().characters());
            int first = lastCharacter;
            if (!text.skip("-")) {
                continue;
            }
            if (!hasMore()) {
                members.add('-', '-');
                break;
            }
            members.add(classAtom().characters());
            // Annex B reads [\d-x] as three members.
            boolean isRange = text.unicode || (first != NOT_A_CHARACTER && lastCharacter != NOT_A_CHARACTER);
            members.add(isRange ? range(first, lastCharacter) : CodePointSet.range('-', '-'));
        }
        return ClassSet.of(members.build());
    }

    private CodePointSet range(int first, int last) {
        if (first == NOT_A_CHARACTER || last == NOT_A_CHARACTER) {
            throw text.invalid("Invalid character class");
        }
        if (first > last) {
            throw text.invalid("Range out of order in character class");
        }
        return inEveryCase(CodePointSet.range(first, last));
    }

    private ClassSet classAtom() {
        if (text.skip("\\")) {
            ClassSet escape = classEscape(true);
            if (escape != null) {
                lastCharacter = NOT_A_CHARACTER;
                return escape;
            }
            text.position--;
        }
        lastCharacter = classCharacter();
        return ClassSet.of(range(lastCharacter, lastCharacter));
    }

    private int classCharacter() {
        if (text.skip("\\")) {
            return text.skip("b") ? '\b' : text.characterEscape(true);
        }
        if (text.peek() == END) {
            throw text.invalid("Unterminated character class");
        }
        if (text.unicodeSets && isOneOf(text.peek(), "()[]{}/-|")) {
            throw text.invalid("Invalid character in character class");
        }
        if (text.unicodeSets && text.peek() == text.peekSecond() && isOneOf(text.peek(), "&!#$%*+,.:;<=>?@^`~")) {
            throw text.invalid("Invalid set operation in character class");
        }
        return text.next();
    }

    private ClassSet setExpression() {
        if (!hasMore()) {
            return ClassSet.of(CodePointSet.NONE);
        }
        ClassSet first = setOperand();
        return text.isAt("--") ? operation("--", first) : text.isAt("&&") ? operation("&&", first) : union(first);
    }

    private ClassSet operation(String operator, ClassSet first) {
        noteSetOperation();
        boolean intersects = operator.equals("&&");
        ClassSet result = first;
        while (hasMore()) {
            if (!text.skip(operator)) {
                throw text.invalid("Invalid set operation in character class");
            }
            if (intersects && text.peek() == '&') {
                throw text.invalid("Invalid character in character class");
            }
            result = intersects ? result.intersection(setOperand()) : result.difference(setOperand());
        }
        return result;
    }

    private ClassSet union(ClassSet first) {
        List<ClassSet> operands = new ArrayList<>(List.of(first));
        while (hasMore()) {
            if (text.isAt("--")) {
                throw text.invalid("Invalid set operation in character class");
            }
            if (!text.skip("-")) {
                operands.add(setOperand());
            } else if (text.peek() != END) {
                int from = lastCharacter;
                if (from != NOT_A_CHARACTER) {
                    operands.add(setOperand());
                }
                operands.add(ClassSet.of(range(from, lastCharacter)));
                lastCharacter = NOT_A_CHARACTER;
            }
        }
        return ClassSet.union(operands);
    }

    private ClassSet setOperand() {
        if (text.peek() != '[' && !text.isAt("\\q")) {
            return classAtom();
        }
        ClassSet operand = text.skip("[") ? characterClass() : stringDisjunction();
        lastCharacter = NOT_A_CHARACTER;
        return operand;
    }

    private ClassSet stringDisjunction() {
        if (!text.skip("\\q{")) {
            throw text.invalid("Invalid escape");
        }
        List<List<Integer>> strings = new ArrayList<>();
        do {
            List<Integer> string = new ArrayList<>();
            while (!isOneOf(text.peek(), "|}")) {
                string.add(classCharacter());
            }
            if (ignoreCase
                    && string.size() == 1
                    && range(string.get(0), string.get(0)).single() < 0) {
                text.features.add(Feature.CASELESS_QUOTED_LETTER);
            }
            strings.add(string);
        } while (text.next() == '|');
        return setOf(strings);
    }

    private ClassSet setOf(List<List<Integer>> members) {
        CodePointSet.Builder characters = new CodePointSet.Builder();
        Set<List<Integer>> strings = new LinkedHashSet<>();
        for (List<Integer> member : members) {
            if (member.size() == 1) {
                characters.add(member.get(0), member.get(0));
            } else {
                member.replaceAll(character -> ignoreCase ? LetterCase.canonical(character, true) : character);
                strings.add(member);
            }
        }
        return new ClassSet(inEveryCase(characters.build()), strings, !strings.isEmpty());
    }
}
