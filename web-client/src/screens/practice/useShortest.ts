import { useEffect, useState } from "preact/hooks";
import { getHint } from "../../model/net/api";
import { messageOf } from "../../model/net/http";
import type { Course } from "../../model/puzzle/course";
import { writeBoard } from "../../model/puzzle/notation";
import { bestOf } from "../../model/replay/best";
import { describeBest } from "../../parts/replay/useReview";
import { t } from "../../ui/i18n";

/** A sentence on the shortest solution of `course`, which the player solved in `moves`. */
export function useShortest(course: Course, moves: number): string {
  const [sentence, setSentence] = useState(t("Looking for the shortest solution…"));

  useEffect(() => {
    let wanted = true;
    async function ask() {
      const boards = [];
      // One at a time, so that a marathon does not crowd the solver.
      for (const board of course) if (wanted) boards.push(await getHint(writeBoard(board)));
      const { length, optimal } = bestOf({ boards });
      return describeBest({ length: Math.min(length, moves), optimal });
    }
    ask()
      .catch((failure) => `${t("The shortest solution is not known.")} ${messageOf(failure)}`)
      .then((text) => wanted && setSentence(text));
    return () => {
      wanted = false;
    };
  }, [course, moves]);

  return sentence;
}
