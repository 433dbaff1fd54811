package predictorder.grammar.quiz;

import java.util.regex.Pattern;

/** The words that mark the parts of a quiz, in the languages of public collections. Each is a group for a pattern. */
final class QuizWords {
    static final String ANSWER = "(?:answer|ans|solution|答案|解答|答え|回答|正解|정답|답|ответ|відповідь|respuesta|resposta"
            + "|réponse|antwort|lösung|risposta|antwoord|odpowiedź|odgovor|cevap|yanıt|jawaban|đáp án|คำตอบ|उत्तर"
            + "|الجواب|الإجابة|پاسخ)";
    static final String OUTPUT = "(?:output|输出|輸出|結果|出力|출력|결과|вывод|результат|salida|saída|resultado|sortie"
            + "|résultat|ausgabe|ergebnis|risultato|uitvoer|wynik|çıktı|keluaran|hasil|kết quả|ผลลัพธ์)";
    static final String CORRECT =
            "(?:correct[aeo]?|corret+a|right|bonne|richtige?|правильн\\p{L}++|верный|doğru|đúng" + "|正确的?|正確的?|参考|正しい)";
    static final String EXPLANATION = "(?:explanation|解説|説明|해설|설명|풀이|объяснение|пояснение|explicación|explicação"
            + "|explication|erklärung|spiegazione|açıklama|penjelasan|giải thích)";

    private static final Pattern ABOUT_OUTPUT = Pattern.compile("(?iu)" + OUTPUT
            + "|print|\\blog|console|result|display|alert|happen|order|value|打印|结果|顺序|控制台|表示|콘솔|выве|консол"
            + "|imprim|consola|affich|ausgegeben");

    private QuizWords() {}

    /** What the given lines, which stand around a program, ask for. */
    static Question.Asks askedIn(String prompt) {
        if (ABOUT_OUTPUT.matcher(prompt).find()) {
            return Question.Asks.OUTPUT;
        }
        boolean asks = prompt.lines().anyMatch(line -> line.strip().endsWith("?"));
        return asks ? Question.Asks.SOMETHING_ELSE : Question.Asks.UNSTATED;
    }
}
