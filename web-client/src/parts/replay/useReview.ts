import { useEffect, useState } from "preact/hooks";
import { getReview } from "../../model/net/api";
import { ApiError } from "../../model/net/http";
import type { Review } from "../../model/net/wire";
import { type Best, bestOf } from "../../model/replay/best";
import type { Run } from "../../model/replay/Run";
import { t } from "../../ui/i18n";

const FIRST_WAIT_MS = 300;
const LONGEST_WAIT_MS = 5000;

/** A race's review once the solver has it, asking again while the server is busy or away. */
export function useReview(raceId: string, runs?: readonly Run[]): Best | undefined {
  const [review, setReview] = useState<{ raceId: string; best: Best }>();

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    async function ask(waitMs: number) {
      const answer = await fetchReview(raceId);
      if (!wanted || answer === "never") return;
      if (answer) setReview({ raceId, best: bestOf(answer, runs) });
      else timer = setTimeout(ask, waitMs, Math.min(1.5 * waitMs, LONGEST_WAIT_MS));
    }
    void ask(FIRST_WAIT_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [raceId]);

  return review?.raceId === raceId ? review.best : undefined;
}

export function describeBest({ length, optimal }: Pick<Best, "length" | "optimal">): string {
  return optimal
    ? t("The shortest solution takes {length, plural, one {# move} other {# moves}}.", { length })
    : t("The shortest solution found takes {length, plural, one {# move} other {# moves}}.", {
        length,
      });
}

function fetchReview(raceId: string): Promise<Review | "never" | undefined> {
  return getReview(raceId).catch((failure) =>
    failure instanceof ApiError && failure.code === "no_such_race" ? "never" : undefined,
  );
}
