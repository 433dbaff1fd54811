package predictorder.grammar.answer;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.RuleStopState;
import org.antlr.v4.runtime.atn.Transition;

/** The words that labels are made of. Each constant is a lexer rule of {@code Answer.g4}, where the words are kept. */
public enum LabelWords {
    BEFORE_TOPIC,
    TOPIC,
    AFTER_TOPIC,
    BECAUSE,
    EXPLANATION;

    /** Every text that the rule matches, in lower case. A word comes before any that is only its start. */
    public List<String> all() {
        int rule = List.of(AnswerLexer.ruleNames).indexOf(name());
        Set<String> words = new LinkedHashSet<>();
        spell(AnswerLexer._ATN.ruleToStartState[rule], "", words);
        List<String> longestFirst = new ArrayList<>(words);
        longestFirst.sort((a, b) -> b.length() - a.length());
        return longestFirst;
    }

    /** Follows every path through the rule's automaton. */
    private static void spell(ATNState state, String soFar, Set<String> words) {
        if (state instanceof RuleStopState) {
            words.add(soFar);
            return;
        }
        for (Transition transition : state.getTransitions()) {
            if (transition.isEpsilon()) {
                spell(transition.target, soFar, words);
                continue;
            }
            for (int character : transition.label().toArray()) {
                if (!Character.isUpperCase(character)) {
                    spell(transition.target, soFar + Character.toString(character), words);
                }
            }
        }
    }
}
