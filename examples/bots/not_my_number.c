/* Not My Number by halving, which is good but not the best. See what it costs:
 *
 *     cc -o bot not_my_number.c && arcade check not-my-number ./bot
 */
#include <stdio.h>

int main(void) {
    int low, high;
    if (scanf("%d %d", &low, &high) != 2)
        return 1;
    printf("%d\n", (low + high) / 2);
    return 0;
}
