package predictorder.analyzer.explain.causes;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Wording;

/**
 * Why something happened as it did.
 *
 * @param rule the id of the rule that decides it, if one does
 */
public record Reason(@Nullable String rule, List<Phrase> sentences) {

    public static Reason of(@Nullable String rule, Phrase... sentences) {
        return new Reason(rule, List.of(sentences));
    }

    public List<String> inWords(Wording wording) {
        List<String> texts = new ArrayList<>();
        for (Phrase sentence : sentences) {
            texts.add(wording.text(sentence));
        }
        return texts;
    }
}
