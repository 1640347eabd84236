accuracy:
  aliases: [accuracy icon, locking a token, spending accuracies, block a defense token]
  asks:
    - what does an accuracy do
    - how do accuracy results work
    - can the worm lock my scatter
    - can an accuracy stop me from using brace
    - does an accuracy exhaust the token
    - can the exogorth spend accuracies
    - who picks which token is locked
    - what is the crosshair or target symbol on the die
    - does a locked token stay locked for the next attack
    - I rolled two accuracies, can I block two tokens
    - does accuracy do anything against a squadron with no tokens
    - acc shuts off scatter
    - can I spend a token that was targeted
    - does an accuracy deal damage
    - how long does the lock last
    - what does the bullseye or reticle face do

defense-tokens:
  aliases: [defense tokens, exhausted tokens, green and red tokens, readying tokens, ace tokens, spending tokens]
  asks:
    - can I use defense tokens against an exogorth
    - can my ace defend against the worm
    - can I spend an exhausted token
    - what happens when I spend a red token
    - how many tokens can I spend in one attack
    - when do defense tokens refresh
    - are tokens used in the Ship Phase still exhausted
    - can I spend the same token twice
    - do generic squadrons have defense tokens
    - when is a token discarded
    - when do tokens flip back to green
    - can I use two of the same type
    - can I brace and scatter in the same attack
    - do my tokens come back between attacks
    - burn a token that is already flipped
    - I spent that token before, can I use it again

brace:
  aliases: [brace token, halve damage, half damage, rounding]
  asks:
    - what does brace do
    - how does bracing work
    - does brace round up or down
    - what is half of three damage
    - can I brace one damage to zero
    - can I brace against the worm
    - which token halves the damage
    - I brace 3 hits, how much do I take
    - how much does brace reduce damage
    - Luke braces the bite
    - odd damage cut in half
    - when is brace applied

scatter:
  aliases: [scatter token, cancel all dice, negate the attack, avoid all damage]
  asks:
    - what does scatter do
    - can I scatter an exogorth attack
    - does scatter cancel everything
    - which token cancels all the dice
    - can my ace ignore the whole attack
    - Howlrunner scatters the bite
    - does scatter work against the worm
    - do I take any damage if I scatter
    - how do I avoid the damage completely
    - scatter wipes the whole roll
    - nope the attack with a token

evade:
  aliases: [evade token, reroll a die, force a reroll, evade at close range]
  asks:
    - what does evade do
    - does evade work at distance 1
    - can I evade the worm's attack
    - does evade cancel a die or reroll it
    - which token makes the attacker reroll
    - who picks the die to reroll
    - can I make the slug reroll a hit
    - the reroll came up an accuracy, can it be spent
    - can I see the reroll before I brace
    - is evade useless at close range
    - Vader evades the bite
    - can I dodge with a token
    - did evade change in 1.5
